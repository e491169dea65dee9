package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EvidenceTest extends EvidenceSandbox {
    /** Reports a time of 1 or 2 ms and a little, whatever the machine is doing. */
    private static final String HARNESS = """
            #!/bin/sh
            echo "BenchmarkWork 1 $(( ($(cat delay) + 1) * 1000000 + $$ % 1000 )) ns/op"
            """;

    @Test
    void measuresTheCommitAndNotAStaleBuild() throws Exception {
        write("repo/data.txt", "data\n");
        String commit = declare("""
                build = "printf '#!/bin/sh\\\\necho fresh >>$HOME/ran\\\\n' >app && chmod +x app"
                [versions]
                rival = "echo; echo rival 4.2"
                [benchmark.startup]
                commands = ["./app data.txt"]
                runs = 2
                """);
        script("repo/app", "#!/bin/sh\necho stale >>$HOME/ran\n");
        String before = records();
        Ran ran = tareIn("repo", "evidence", "record");

        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(lines("ran")).containsExactly("fresh", "fresh");
        assertThat(records()).isEqualTo(before);
        assertThat(succeed("find cache -name app")).isEmpty();
        assertThat(ran.lastLine())
                .matches("benchmark-results/\\d{4}-\\d\\d-\\d\\d-linux-clean-" + commit.substring(0, 7));
        for (String page : List.of("README.md", "report.html")) {
            assertThat(bundle(ran).resolve(page))
                    .content()
                    .contains(
                            "git checkout " + commit,
                            "whole process",
                            "no general ranking",
                            "rival 4.2",
                            sha256("data\n"),
                            sha256("#!/bin/sh\necho fresh >>$HOME/ran\n"));
        }
        assertThat(verify(bundle(ran)).out()).contains("No commit here adds this folder", "is current", "cannot prove");

        String first = Files.readString(bundle(ran).resolve("result.json"));
        Ran again = tareIn("repo", "evidence", "record", "startup");
        assertThat(again.lastLine()).isEqualTo(ran.lastLine() + "-2");
        assertThat(bundle(ran).resolve("result.json")).hasContent(first);

        commit(ran);
        assertThat(verify(bundle(ran)).out()).contains("changed nothing else", "is current", "Verified:");
        succeed("cd repo && echo 1 >delay && git add . && git commit -qm both");
        Ran later = verify(bundle(ran));
        assertThat(later.status()).isZero();
        assertThat(later.out()).contains("historical", "delay");
        Ran mixed = verify(bundle(again));
        assertThat(mixed.status()).isEqualTo(1);
        assertThat(mixed.out()).contains("also changed:\n    delay\n");
    }

    @Test
    void noEntryMeasuresWhatAnotherBuildLeft() throws Exception {
        declare("""
                [benchmark.debug]
                build = "test -e app || echo debug >app"
                commands = ["cat app >>$HOME/ran"]
                runs = 1
                [benchmark.release]
                build = "test -e app || echo release >app"
                commands = ["cat app >>$HOME/ran"]
                runs = 1
                """);
        assertThat(tareIn("repo", "evidence", "record").status()).isZero();
        assertThat(lines("ran")).containsExactly("debug", "release");
    }

    /** A tare from before the release wrote these pages. Its figures must hold still, but its pages cannot be checked. */
    @Test
    void recomputesAnEarlyBundleButVouchesForNoPageThatItCannotWrite() throws Exception {
        variables.putAll(Map.of(
                "GIT_AUTHOR_DATE",
                "2027-01-01T00:00:00Z",
                "GIT_COMMITTER_DATE",
                "2027-01-01T00:00:00Z",
                "KEPT",
                Path.of("src/test/resources/evidence-1").toAbsolutePath().toString()));
        succeed(
                "git init -q old && cd old && cp \"$KEPT\"/project/* . && chmod 644 * && git add . && git commit -qm first && cp -R \"$KEPT\"/bundle .");
        Ran ran = verify(folder.resolve("old/bundle"));
        assertThat(ran.out())
                .contains(
                        "6 comparisons, 2 gates and 1 claim",
                        "are declared in tare.toml",
                        "the result's own",
                        "Claim holds: 2");
        assertThat(ran.out()).contains("report.html does not say what the result says");
        assertThat(ran.status()).isEqualTo(1);
    }

    @Test
    void refusesWhatIsNotTheCommit() throws Exception {
        declare("[benchmark.a]\ncommands = ['" + folder.resolve("repo/app")
                + "']\nruns = 1\n[benchmark.b]\nbuild = 'echo oops; false'\ncommands = ['true']");
        script("repo/app", "#!/bin/sh\ntouch $HOME/ran\n");
        Ran stale = tareIn("repo", "evidence", "record");
        assertThat(stale.status()).isEqualTo(2);
        assertThat(stale.err()).contains("in your working tree", "oops", "nothing was measured");

        succeed("cd repo && echo 1 >delay && mkdir new && touch 'new/é file'");
        Ran dirty = tareIn("repo", "evidence", "record");
        assertThat(dirty.status()).isEqualTo(2);
        assertThat(dirty.err()).contains("    delay\n", "    new/é file\n");
        assertThat(folder.resolve("ran")).doesNotExist();
        assertThat(folder.resolve("repo/benchmark-results")).doesNotExist();
    }

    @Test
    void aFailedGateIsRecordedAsFailedAndStillVerifies() throws Exception {
        script("repo/harness", HARNESS);
        String old = declare("""
                [benchmark.work]
                commands = ["./harness"]
                parse = true
                runs = 8
                fail-if-slower = "5%"
                [benchmark.partly]
                commands = ["true", "false", "true"]
                reference = "true"
                runs = 8
                statistic = "p95"
                fail-if-slower = "50%"
                """);
        succeed("cd repo && git branch old && echo 1 >delay && git commit -qam slower");
        Ran gated = tareIn("repo", "evidence", "record", "work", "--against", "old");
        assertThat(gated.status()).as(gated.err()).isEqualTo(3);
        assertThat(bundle(gated).resolve("README.md"))
                .content()
                .contains("| gate failed | 3 |", "tare evidence record --against " + old + " work");
        Ran verified = verify(bundle(gated));
        assertThat(verified.status()).as(verified.out()).isZero();
        assertThat(verified.out()).contains("'work': gate failed", "but not run:\n    partly");
        assertThat(succeed("find cache -name harness")).isEmpty();

        Ran partly = tareIn("repo", "evidence", "record", "partly");
        assertThat(partly.status()).isEqualTo(1);
        assertThat(verify(bundle(partly)).status()).isZero();
    }

    @Test
    void whatWasNotJudgedOrMeasuredIsNotCalledSo() throws Exception {
        declare("""
                [benchmark.alone]
                commands = ["true {n}"]
                parameter-list = { n = [1] }
                runs = 1
                fail-if-slower = "5%"
                [benchmark.broken]
                tool = "time"
                args = ["false"]
                runs = 1
                allow-failures = true
                """);
        Ran ran = tareIn("repo", "evidence", "record");
        assertThat(ran.status()).as(ran.err()).isEqualTo(4);
        for (String page : List.of("README.md", "report.html")) {
            assertThat(bundle(ran).resolve(page))
                    .content()
                    .contains("gate undecided (5%, not applied)", "every run failed");
        }
        assertThat(bundle(ran).resolve("README.md")).content().contains("| Gate | 5%, not applied |");

        Path index = write("repo/benchmark-results/README.md", "An index");
        Ran verified = verify(index, bundle(ran));
        assertThat(verified.status()).as(verified.out()).isZero();
        assertThat(verified.out()).contains("5%, not applied", "every run failed", "Verified:");
        assertThat(verify(index).status()).isEqualTo(2);
        assertThat(verify(folder, bundle(ran))).satisfies(mixed -> {
            assertThat(mixed.status()).isEqualTo(2);
            assertThat(mixed.out()).contains("Verified:");
        });
        assertThat(tareIn("repo", "suite", "alone").status()).isEqualTo(4);
    }

    @Test
    void holdsNothingPrivate() throws Exception {
        variables.putAll(Map.of(
                "USER",
                "wilhelmina",
                "HOSTNAME",
                "workbench.example.org",
                "TOKEN",
                "ambient-secret",
                "PIN",
                "zq7",
                "PASS",
                "hunter2go",
                "LOGNAME",
                "build",
                "TOOL_VERSION",
                "1.22.33"));
        script("repo/talk", """
                #!/bin/sh
                words="$USER $HOSTNAME ${HOSTNAME%%.*} $TOKEN $KEY $HOME $PWD"
                echo "TARE_JSON {\\"name\\": \\"$words\\", \\"toolchain\\": \\"$words\\", \\"labels\\": {\\"$USER\\": \\"n=$SMALL\\"}, \\"config\\": {\\"by $USER\\": \\"x\\"}, \\"metrics\\": {\\"time\\": {\\"value\\": 1, \\"unit\\": \\"ms\\"}, \\"$USER\\": {\\"value\\": 2, \\"unit\\": \\"$TOKEN/op\\"}, \\"$LOGNAME\\": {\\"value\\": 3}}}"
                """);
        declare("""
                build = "true"
                [versions]
                tool = "echo $TOOL_VERSION for $USER in $PWD with $TOKEN, x${PASS}x"
                [benchmark.talks]
                commands = ["./talk", "./talk HOME/file"]
                parse = true
                runs = 3
                env = { KEY = "declared-secret", SMALL = 1000 }
                [benchmark.fails]
                commands = ["env >&2; echo $PIN $PWD >&2; false"]
                env = "KEY=declared-secret"
                """.replace("HOME/", folder + "/"));
        Ran ran = tareIn("repo", "evidence", "record");
        assertThat(ran.err()).contains("zq7");

        Ran suite = tareIn("repo", "suite", "--json", "--no-save");
        assertThat(List.of(suite.out(), succeed("cat repo/benchmark-results/*/*")))
                .allSatisfy(shared -> assertThat(shared)
                        .contains("<user> <host> <host> $TOKEN $KEY ~ .", "1.22.33 for <user>", "n=1000", "\"<user> #")
                        .doesNotContain(
                                "wilhelmina",
                                "workbench",
                                "example.org",
                                "-secret",
                                "zq7",
                                "hunter2go",
                                folder.toString(),
                                "cache/tare",
                                "fresh-0"));
        Ran verified = verify(bundle(ran));
        assertThat(verified.status()).as(verified.out()).isZero();
    }
}
