package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.text.ShellLine;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Evidence while its repository moves on. */
class EvidenceHistoryTest extends EvidenceSandbox {
    private static final String ONE = "[benchmark.a]\ncommands = ['true']\nruns = 1\n";

    @Test
    void aMergeThatAddsItMustAddNothingElse() throws Exception {
        declare(ONE);
        Path bundle = bundle(tareIn("repo", "evidence", "record"));
        succeed("""
                cd repo && git checkout -qb side && echo 1 >delay && git commit -qam side && git checkout -q main &&
                git merge -q --no-ff --no-commit side && git add . && git commit -qm merge""");
        Ran mixed = verify(bundle);
        assertThat(mixed.out()).contains("also changed:\n    delay\n");
        assertThat(mixed.status()).isEqualTo(1);

        succeed("""
                cd repo && git reset -q HEAD^ && git checkout -q delay && git add . && git commit -qm evidence &&
                git checkout -q side && git merge -q --no-ff -m merge main""");
        assertThat(verify(bundle).out()).contains("changed nothing else", "Verified:");
    }

    @Test
    void itIsFollowedThroughAMoveAndNotTakenForAnotherRun() throws Exception {
        declare(ONE);
        Ran first = tareIn("repo", "evidence", "record");
        Ran second = tareIn("repo", "evidence", "record");
        commit(first);
        succeed("cd repo && git rm -qr " + first.lastLine() + " && git add . && git commit -qm newer");
        assertThat(verify(bundle(second)).out()).contains("changed nothing else", "Verified:");

        succeed("cd repo && git mv " + second.lastLine() + " moved && echo 1 >delay && git commit -qam move");
        assertThat(verify(folder.resolve("repo/moved")).out())
                .contains("changed nothing else", "in 1 file:", "Verified:");

        succeed("cd repo && git mv moved again");
        Path bundle = folder.resolve("repo/again");
        forge(bundle, "result.json", text -> text + "\n");
        assertThat(verify(bundle).out()).contains("did not have these as they are now:\n    result.json");
        succeed("cd repo && git commit -qam edit");
        assertThat(verify(bundle).out()).contains("did not have these as they are now:\n    result.json");
    }

    @Test
    void aDeclaredRevisionIsPinnedAndChecked() throws Exception {
        String old = succeed("cd repo && git branch old && git rev-parse old");
        String commit = declare(ONE + "against = 'old'\n");
        Path bundle = bundle(tareIn("repo", "evidence", "record"));
        assertThat(bundle.resolve("README.md")).content().contains("tare evidence record --pin a=" + old + "\n");
        for (String page : List.of("README.md", "report.html")) {
            assertThat(bundle.resolve(page))
                    .content()
                    .contains("commit " + commit.substring(0, 7))
                    .doesNotContainIgnoringCase("working tree");
        }
        assertThat(verify(bundle).out()).contains("'a' against old, which was " + old.substring(0, 7), "Verified:");
        assertThat(verifyForged(bundle, "result.json", text -> text.replace(old, "0".repeat(40)))
                        .out())
                .contains("which is not in this repository");
        assertThat(verifyForged(bundle, "result.json", text -> text.replace('"' + old, '"' + commit))
                        .out())
                .contains("would not repeat this run");
        assertThat(verifyForged(
                                bundle,
                                "result.json",
                                text -> text.replaceFirst(
                                        "(?s)(\"commit " + commit.substring(0, 7) + "\".*?)" + commit, "$1" + old))
                        .out())
                .contains("has sides from other commits");

        succeed("cd repo && git branch -f old main");
        Ran repeated = tareIn("repo", "evidence", "record", "--pin", "a=" + old);
        assertThat(verify(bundle(repeated)).out())
                .contains("'a' against " + old, "Verified:")
                .doesNotContain("with itself");
        Ran itself = tareIn("repo", "evidence", "record");
        assertThat(verify(bundle(itself)).out()).contains("it compared a commit with itself", "Verified:");
        assertThat(tareIn("repo", "suite", "--pin", "b=" + old).err()).contains("names no benchmark");
    }

    @Test
    void itsAuthorLearnsWhatAFreshCloneWouldLack() throws Exception {
        succeed(
                "git clone -q --bare repo origin.git && cd repo && git remote add origin ../origin.git && git fetch -q && git checkout -qb feature");
        declare(ONE);
        Ran recorded = tareIn("repo", "evidence", "record");
        commit(recorded);
        assertThat(verify(bundle(recorded)).out()).contains("is on no branch of a remote", "Verified:");

        succeed(
                "cd repo && git push -q origin feature && git clone -q --depth 1 -b feature file://$PWD/../origin.git ../shallow");
        assertThat(verify(bundle(recorded)).out()).contains("Verified:").doesNotContain("remote");
        assertThat(verify(folder.resolve("shallow").resolve(recorded.lastLine()))
                        .out())
                .contains("git fetch --unshallow", "Not verified:");

        succeed(
                "cd repo && git checkout -q main && echo 1 >delay && git commit -qam other && git rebase -q main feature && git push -qf origin feature");
        assertThat(verify(bundle(recorded)).out()).contains("as after a rebase", "Not verified:");
    }

    @Test
    void aBundleThatCannotBeWrittenLeavesNothingButItsResult() throws Exception {
        declare(ONE);

        // The result fits under this limit on the size of a file, and the page does not.
        Ran ran = shell("cd repo && ulimit -f 24 && " + ShellLine.of(command("evidence", "record")));

        assertThat(ran.status()).as(ran.err()).isEqualTo(1);
        assertThat(folder.resolve("repo/benchmark-results")).isEmptyDirectory();
        assertThat(folder.resolve("repo").resolve(ran.lastLine())).content().contains("\"benchmarks\"");
    }

    @Test
    void theRecordNamesTheVariablesOfItsBuildAndNoOthers() throws Exception {
        variables.putAll(Map.of("CFLAGS", "-O0 -fno-inline", "UNRELATED_TOKEN", "hunter22"));
        declare("build = 'true'\n" + ONE);

        Path bundle = bundle(tareIn("repo", "evidence", "record"));

        assertThat(bundle.resolve("README.md"))
                .content()
                .contains("CFLAGS", "-O0 -fno-inline")
                .doesNotContain("UNRELATED", "hunter22");
        assertThat(verify(bundle).status()).isZero();
    }

    @Test
    void theBaselineCannotBeRelabelledAsTheCandidate() throws Exception {
        succeed("cd repo && git branch old");
        declare(ONE + "against = 'old'\n");
        Path bundle = bundle(tareIn("repo", "evidence", "record"));

        Ran ran = verifyForged(
                bundle,
                "result.json",
                text -> text.replaceAll("(\"(?:variant|baseline|subjects)\": (?:\\[ )?)\"old\"", "$1\"new\""));

        assertThat(ran.out()).contains("does not have the declared commands and sides");
    }
}
