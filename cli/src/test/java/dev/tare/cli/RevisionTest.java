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
                .contains(succeed("sha256sum repo/app | cut -c-64"));
        assertThat(result.at("/sources/1/facts/uncommitted_changes_sha256").asString())
                .hasSize(64);
        assertThat(records()).isEqualTo(before);

        succeed("rm 'repo/my input'");
        assertThat(tareIn("repo", "run", "-r", "1", "--against", "main", "--build", BUILD, "test ! -e 'my input'")
                        .status())
                .isZero();
        assertThat(lines("builds"))
                .as("the revision once, the working tree twice")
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
        assertThat(lines("log")).containsExactlyInAnyOrder("setup", "setup", "old", "new");
    }

    @Test
    void anOverlayGivesTheBaselineANewerBenchmark() throws Exception {
        succeed("cd repo && mkdir bench && echo 'cat delay >>$HOME/log' >bench/b.sh && echo 1 >delay");
        Ran without = tareIn("repo", "run", "-r", "1", "--against", "HEAD", "sh bench/b.sh");
        assertThat(without.status()).isEqualTo(1);
        assertThat(without.out()).contains("--overlay bench/b.sh");

        assertThat(tareIn("repo", "run", "-r", "1", "--against", "HEAD", "--overlay", "bench", "sh bench/b.sh")
                        .out())
                .contains("byte-identical");
        assertThat(lines("log")).containsExactlyInAnyOrder("1", "0", "1");
    }

    @Test
    void refusesToTimeTheSameCodeTwice() throws Exception {
        succeed("mkdir bin && cd repo && " + BUILD + " && cp app ../bin/");
        variables.put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
        refused("would run the working tree's code", "--build", BUILD, folder + "/repo/app");
        refused("would run the working tree's code", "--build", BUILD, "sh " + folder + "/repo/app");
        refused("is found on PATH", "--build", BUILD, "app");
        refused("whichever was built last", "--build", "cp /bin/true $HOME/bin/installed", "installed");
        refused("make it with --build", "./app");
        refused("is found on PATH", "--build", BUILD, "nice -n 1 app");
        refused(
                "would run the working tree's code",
                "--build",
                BUILD + "; ln -sf $PWD/app $HOME/link",
                folder + "/link");
        refused("would run the working tree's code", "--build", "cp " + folder + "/repo/app out", "./out");
        refused("whichever was built last", "--build", "cp /bin/true $HOME/bin/built", "cd $HOME/bin && ./built");
        assertThat(tareIn(
                                "repo",
                                "run",
                                "-r",
                                "1",
                                "--against",
                                "main",
                                "--setup",
                                "cp /bin/true $HOME/bin/later",
                                "later")
                        .err())
                .contains("whichever was built last");
        succeed("echo 1 >repo/delay");
        refused("--overlay replaces everything", "--overlay", "delay", "cat delay");
        variables.put("PYTHONPATH", folder + "/repo");
        refused("would run the working tree's code", "true");
        variables.remove("PYTHONPATH");
        assertThat(tareIn("repo", "run", "-r", "1", "--against", "main", "--build", BUILD, "--allow-shared", "app")
                        .out())
                .contains("byte-identical");
    }

    @Test
    void saysWhatIsWrongWithARevisionOrItsBuild() throws Exception {
        refused("    it broke", "--build", "echo it broke; exit 2", "true");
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
                .hasSize(1);
        assertThat(records()).isEqualTo(before);
    }

    private void refused(String cause, String... arguments) throws Exception {
        Ran ran = tareIn(
                "repo",
                Stream.concat(Stream.of("run", "-r", "1", "--against", "main"), Stream.of(arguments))
                        .toArray(String[]::new));
        assertThat(ran.err()).contains(cause);
        assertThat(ran.status()).isEqualTo(2);
    }

    @Test
    void anIgnoredInputInATrackedFolderReachesBothSides() throws Exception {
        succeed(
                "cd repo && mkdir data && echo a >data/small && echo big >>.gitignore && git add . && git commit -qm data && echo b >data/big");
        assertThat(tareIn("repo", "run", "-r", "1", "--against", "main", "--same-output", "ls data")
                        .status())
                .isZero();
    }
}
