package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** What each side is made of. */
class SnapshotTest extends GitSandbox {
    @Test
    void theCandidateHasEveryUncommittedChangeAndNothingIgnored() throws Exception {
        commitAfter(
                "mkdir gone; for f in edited deleted forgotten hidden gone/last; do echo old >$f; done; echo 'deps\nforgotten' >>.gitignore; git add -f forgotten");
        edit("""
                echo new >edited; rm deleted; rm -r gone; git rm -q --cached forgotten; echo new >staged; git add staged
                git update-index --assume-unchanged hidden; echo new >hidden; echo new >untracked
                mkdir deps; echo ignored >deps/1""");

        assertThat(printed(
                        "echo $(grep -r --exclude-dir=.git --exclude=.gitignore . . | sort)", "--allow-different", "."))
                .containsExactly(
                        "./delay:0 ./deleted:old ./edited:old ./forgotten:old ./gone/last:old ./hidden:old",
                        "./delay:0 ./edited:new ./hidden:new ./staged:new ./untracked:new");
    }

    @Test
    void bothSidesLieAtPathsOfOneLengthAndEqualInputsAreOneFile() throws Exception {
        commitAfter("echo input.bin >>.gitignore; seq 1000 >tracked.txt");
        edit("seq 2000 >input.bin; echo b >README");

        List<String> sides =
                printed("cat input.bin tracked.txt >/dev/null; echo ${#PWD} $(stat -c %i input.bin tracked.txt)");

        assertThat(sides).hasSize(2).containsOnly(sides.getFirst());
        assertThat(sides.getFirst().split(" ", -1))
                .doesNotContain(
                        succeed("stat -c %i repo/input.bin repo/tracked.txt").split("\n", -1));
    }

    @Test
    void filesThatDifferAreCopiedAfreshForEachRound() throws Exception {
        commitAfter("echo 'stat -c %z code.sh' >code.sh");
        edit("echo '# changed' >>code.sh");

        assertThat(printed("-r", "3", "--prepare", "sleep 0.02", "sh code.sh"))
                .hasSize(6)
                .satisfies(dates -> assertThat(Set.copyOf(dates)).hasSizeGreaterThanOrEqualTo(3));
    }

    @Test
    void whatACommandChangedIsGoneInTheNextRun() throws Exception {
        commitAfter("seq 5 >data.txt");

        assertThat(measured("-r", "2", "seq 1000 >>data.txt; rm -f delay; mkdir -p made; git tag -f mine"))
                .contains("rewrites its own input (data.txt)");

        assertThat(printed("echo $(wc -l <data.txt) $(ls) $(git tag) $(git status --short)"))
                .containsExactly("5 data.txt delay", "5 data.txt delay");
    }

    @Test
    void noWriteReachesTheUsersFilesOrTheOtherSide() throws Exception {
        commitAfter("echo 'big\ndata' >>.gitignore; echo mine >target.txt; ln -s $PWD/target.txt link");
        edit("echo mine >big; mkdir data; echo mine >data/file; ln -s $PWD/data/file data/link");

        assertThat(printed(
                        "--overlay",
                        "data",
                        "for f in big data/link link; do echo x >>$f; done; cat big data/file target.txt | wc -l"))
                .as("a line of the user's and one from each of two runs, in three files")
                .containsExactly("9", "9");
        assertThat(printed(
                        "--overlay",
                        "data",
                        "--setup",
                        "echo $PWD >big; echo $PWD >data/file",
                        "echo $(cat big data/file | uniq)"))
                .doesNotHaveDuplicates();

        assertThat(succeed("cat repo/big repo/data/file repo/target.txt").lines())
                .containsOnly("mine");
        assertThat(printed("--overlay", "data", "cat big data/file")).containsOnly("mine");
    }

    @Test
    void aWriteThroughALinkOutOfTheRepositoryIsStopped() throws Exception {
        commitAfter("mkdir ../outside; echo mine >../outside/db; ln -s $HOME/outside data");

        assertThat(refusal("cd data && echo x >>db")).contains("tare did not let it", "--overlay data");
        assertThat(refusal("--build", "rm data/db", "true")).contains("tare did not let it");
        assertThat(refusal("mv data/db here")).contains("tare did not let it");
        assertThat(printed("cat data/db")).containsExactly("mine", "mine");
        measured("--overlay", "data", "echo x >>data/db");

        assertThat(lines("outside/db")).containsExactly("mine");
    }

    @Test
    void theUsersVirtualEnvironmentIsNotChanged() throws Exception {
        commitAfter("echo .venv >>.gitignore");
        edit(
                "mkdir -p .venv/bin; touch .venv/pyvenv.cfg; echo \"touch $PWD/.venv/installed\" >.venv/bin/pip; chmod +x .venv/bin/pip");

        measured("--overlay", ".venv", "--build", ".venv/bin/pip", "test -e .venv/installed");
        assertThat(refusal("--build", folder + "/repo/.venv/bin/pip", "true"))
                .contains("in your own virtual environment");

        assertThat(folder.resolve("repo/.venv/installed")).doesNotExist();
    }

    @Test
    void aSideThatLacksSomethingIgnoredIsToldTheFlag() throws Exception {
        commitAfter("echo node_modules >>.gitignore; echo '. node_modules/lib/index.sh' >main.sh");
        edit(
                "mkdir -p node_modules/lib node_modules/.bin; echo 'echo lib' >node_modules/lib/index.sh; cp /bin/true node_modules/.bin/tool");

        Ran ran = against("sh main.sh");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out().replaceAll("\\s+", " ")).contains("lacks node_modules", "--overlay node_modules");
        assertThat(refusal("--build", "sh main.sh", "true")).contains("--overlay node_modules");
        assertThat(refusal("node_modules/.bin/tool")).contains("--overlay node_modules");
        assertThat(printed("--overlay", "node_modules", "sh main.sh")).containsExactly("lib", "lib");
    }

    @Test
    void pipesAmongTheDataAreLeftOut() throws Exception {
        commitAfter("echo data >>.gitignore; echo a >was-a-file");
        edit("mkdir data; echo a >data/file; mkfifo data/pipe pipe; rm was-a-file; mkfifo was-a-file");

        assertThat(printed("ls data; test ! -p pipe -a ! -p was-a-file")).containsExactly("file", "file");
        assertThat(printed("--overlay", "data", "ls data")).containsExactly("file", "file");
        assertThat(refusal("--overlay", "pipe", "true")).contains("is a pipe");
    }

    @Test
    void checkoutsHaveTheRemotesRefsWhateverGitsDefaultsAndHooksSet() throws Exception {
        edit("git update-ref refs/remotes/origin/main HEAD; git commit -qm second --allow-empty; echo 1 >delay");
        variables.putAll(Map.of(
                "GIT_DEFAULT_REF_FORMAT",
                "reftable",
                "GIT_DIR",
                folder + "/repo/.git",
                "GIT_INDEX_FILE",
                ".git/index"));

        assertThat(printed(
                        "--build",
                        "echo $(git rev-list --count origin/main) $(git rev-parse --git-dir) $GIT_INDEX_FILE >app",
                        "echo $(cat app) $GIT_DIR"))
                .containsExactly("1 .git", "1 .git");
    }

    @Test
    void ctrlCEndsACheckoutThatHangs() throws Exception {
        commitAfter("echo 'delay filter=slow' >.gitattributes");
        edit("git config filter.slow.smudge 'touch ~/waiting; sleep 600'");
        Running running = startIn("repo", "run", "--against", "main", "true");
        while (!Files.exists(folder.resolve("waiting")) && running.process().isAlive()) {
            Thread.sleep(10);
        }

        running.process().destroy();

        assertThat(running.process().waitFor(2, TimeUnit.MINUTES)).isTrue();
        assertThat(running.finish().status()).isEqualTo(143);
    }
}
