package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RevisionTest extends GitSandbox {
    @Test
    void comparesUncommittedWorkReusesTheBuildAndLeavesGitAlone() throws Exception {
        succeed(
                "cd repo && echo x >staged && git add staged && git stash -q && echo 0.1 >delay && echo data >'my input'");
        String before = records();
        JsonNode result = tareIn("repo", "run", "--json", "--against", "main", "--build", BUILD, "./app 'my input'")
                .json();

        assertThat(Stream.of("name", "baseline", "candidate", "verdict")
                        .map(key -> result.at("/comparisons/0/" + key).asString()))
                .containsExactly("./app 'my input'", "main", "working tree", "worse");
        assertThat(texts(result.get("sources"), "/facts/commit")).containsOnly(succeed("git -C repo rev-parse HEAD"));
        assertThat(texts(result.get("sources"), "/facts/sha256 .~1app"))
                .doesNotHaveDuplicates()
                .contains(succeed("find cache -name app | xargs grep -l 0.1 | xargs sha256sum | cut -c-64"));
        assertThat(folder.resolve("repo/app"))
                .as("nothing is built in the user's folder")
                .doesNotExist();
        assertThat(result.at("/sources/1/facts/uncommitted_changes_sha256").asString())
                .hasSize(64);
        assertThat(records()).isEqualTo(before);

        succeed("rm 'repo/my input'");
        assertThat(tareIn("repo", "run", "-r", "1", "--against", "main", "--build", BUILD, "test ! -e 'my input'")
                        .status())
                .isZero();
        assertThat(lines("builds"))
                .as("the revision once, the working tree again after its change")
                .hasSize(3);
    }

    @Test
    void worksFromASubfolderOfADetachedLinkedWorktreeWithASubmodule() throws Exception {
        succeed("""
                git init -q lib && cd lib && echo old >version && git add . && git commit -qm old &&
                cd ../repo && git submodule -q add ../lib sub/lib && git commit -qm add && git tag v1 &&
                git worktree add -q --detach ../linked && cd ../linked && git submodule -q update --init &&
                cd sub/lib && echo new >version && git commit -qam new
                """);
        assertThat(tareIn(
                                "linked/sub",
                                "run",
                                "-r",
                                "1",
                                "--against",
                                "v1",
                                "--build",
                                "git describe --tags",
                                "-s",
                                "echo setup >>$HOME/log",
                                "cat lib/version >>$HOME/log")
                        .status())
                .isZero();
        assertThat(lines("log")).containsExactlyInAnyOrder("setup", "setup", "old", "old", "new", "new");
    }

    @Test
    void anOverlayGivesTheBaselineANewerBenchmarkAndNamesWhatItReplaces() throws Exception {
        commitAfter("mkdir bench; echo true >bench/old.sh; echo true >bench/same.sh");
        edit("echo 'cat delay' >bench/b.sh; echo 1 >delay; echo false >bench/old.sh");

        Ran without = against("sh bench/b.sh");
        assertThat(without.status()).isEqualTo(1);
        assertThat(without.out().replaceAll("\\s+", " ")).contains("--overlay bench/b.sh");
        assertThat(printed("--overlay", "bench", "sh bench/b.sh")).containsExactly("0", "1");
        assertThat(measured("--overlay", "bench", "sh bench/b.sh"))
                .contains("replaced what 'main' has as bench/old.sh.");
        assertThat(refusal("--overlay", "bench", "--overlay", "delay", "cat delay"))
                .contains("--overlay replaces everything");
    }

    @Test
    void anOrdinaryRunHasNoNote() throws Exception {
        commitAfter("echo 'echo a' >code.sh");
        edit("echo 'echo b' >code.sh");
        for (int run = 0; run < 2; run++) {
            assertThat(measured("--build", "cp code.sh app; chmod +x app", "sh app"))
                    .doesNotContain("note:");
        }
        edit("git checkout -q .");
        assertThat(measured("sh code.sh")).contains("are the same commit, with no uncommitted change");
    }

    @Test
    void saysWhatIsWrongWithARevisionOrItsBuild() throws Exception {
        assertThat(refusal("--build", "echo it broke; exit 2", "true")).contains("ends: it broke");
        assertThat(succeed("find cache -mindepth 3 -type d")).isEmpty();
        assertThat(tare("run", "--against", "main", "true").err()).contains("not in a git repository");
        succeed("cd repo && git commit -qm second --allow-empty && git clone -q --depth 1 file://$PWD ../shallow");
        assertThat(tareIn("shallow", "run", "--against", "HEAD~1", "true").err())
                .contains("no commit 'HEAD~1'", "git fetch --unshallow");
        assertThat(tareIn("shallow", "run", "-r", "1", "--against", "HEAD", "git log")
                        .status())
                .isZero();
    }

    @Test
    void theNextRunTidiesUpAfterAKill() throws Exception {
        String before = records();
        Running running = startIn(
                "repo",
                "run",
                "--against",
                "main",
                "--build",
                "echo $$ >$HOME/new; mv $HOME/new $HOME/pid; exec sleep 100",
                "true");
        while (!Files.exists(folder.resolve("pid")) && running.process().isAlive()) {
            Thread.sleep(10);
        }
        running.process().destroyForcibly().waitFor();
        ProcessHandle.of(Long.parseLong(lines("pid").getFirst())).ifPresent(ProcessHandle::destroyForcibly);

        assertThat(tareIn("repo", "run", "-r", "1", "--against", "main", "true").status())
                .isZero();
        assertThat(succeed("find cache -mindepth 3 -maxdepth 3 -type d").lines())
                .as("one for each side of the last run")
                .hasSize(2);
        assertThat(records()).isEqualTo(before);
    }

    @Test
    void anIgnoredInputInATrackedFolderReachesBothSides() throws Exception {
        succeed(
                "cd repo && mkdir data && echo a >data/small && echo big >>.gitignore && git add . && git commit -qm data && echo b >data/big");
        assertThat(tareIn("repo", "run", "-r", "1", "--against", "main", "--same-output", "ls data")
                        .status())
                .isZero();
    }

    @Test
    void aHarnessKeepsItsParametersAcrossRevisions() throws Exception {
        Ran ran = against("--json", "--parse", "-L", "n", "1,2", "echo BenchmarkWork-2 1 {n} ns/op");

        assertThat(texts(ran.json().at("/comparisons"), "/name")).containsExactly("Work/n=1-2", "Work/n=2-2");
    }
}
