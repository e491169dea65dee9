package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A side is reused only as far as it would come out the same. The "compiler" joins files, and logs each one. */
class BuildReuseTest extends GitSandbox {
    private static final String[] RUN = {"--build", "make", "cat app"};

    @BeforeEach
    void makeTheProject() throws Exception {
        assumeInstalled("make");
        Files.createDirectories(folder.resolve("tools"));
        compiler("tools/compile", "");
        variables.put("PATH", folder + "/earlier:" + folder + "/tools:" + System.getenv("PATH"));
        write("repo/Makefile", "app: a.o b.o\n\techo $$(cat a.o b.o) >app\n%.o: %.c\n\tcompile $< $(FLAGS) >$@\n");
        commitAfter("echo a >a.c; echo b >b.c; echo h >common.h; echo '*.o' >>.gitignore");
        assertThat(printed(RUN)).containsExactly("a h b h", "a h b h");
        Files.delete(folder.resolve("compiled"));
    }

    @Test
    void anEditCostsOneIncrementalBuild() throws Exception {
        assertThat(printed(RUN)).containsExactly("a h b h", "a h b h");
        edit("echo A >a.c; echo notes >README");
        assertThat(printed(RUN)).containsExactly("A h b h", "a h b h");
        edit("echo B >b.c");
        assertThat(printed(RUN)).containsExactly("A h B h", "a h b h");

        assertThat(lines("compiled")).containsExactly("a.c", "b.c");
    }

    @Test
    void aMistakeDoesNotCostABuildFromNothing() throws Exception {
        edit("echo error >a.c");
        assertThat(refusal(RUN)).contains("the build of 'working tree' exited");
        edit("echo A >a.c");
        assertThat(printed(RUN)).containsExactly("A h b h", "a h b h");

        assertThat(lines("compiled")).containsExactly("a.c", "a.c");
    }

    @Test
    void changesThatTheMakefileMissesAreBuiltAllTheSame() throws Exception {
        edit("echo H >common.h; echo A >a.c");
        assertThat(printed(RUN)).containsExactly("A H b H", "a h b h");
        edit("echo 'FLAGS = -O' >>Makefile");
        assertThat(printed(RUN)).containsExactly("A H -O b H -O", "a h b h");
    }

    @Test
    void aHeaderThatOneMoreSourceHasBegunToIncludeIsFollowed() throws Exception {
        script(
                "tools/compile",
                "#!/bin/sh\nread -r line <$1; for header in $line; do test ! -e $header || read -r line <$header; done; echo $line\n");
        commitAfter("echo common.h >a.c");
        assertThat(printed(RUN)).containsOnly("h b");
        edit("echo common.h >b.c");
        assertThat(printed(RUN)).containsExactly("h b", "h h");

        edit("echo H >common.h; echo ' common.h' >a.c");
        assertThat(printed(RUN)).containsExactly("H H", "h b");
    }

    @Test
    void aNewFileThatTheBuildHadLookedForOrANewTagIsNoticed() throws Exception {
        commitAfter("echo 'FLAGS = $(wildcard DEBUG)' >>Makefile");
        assertThat(printed(RUN)).containsOnly("a h b h");
        edit("touch DEBUG");
        assertThat(printed(RUN)).containsExactly("a h DEBUG b h DEBUG", "a h b h");

        for (String tag : List.of("v1", "v2")) {
            edit("git tag " + tag);
            assertThat(printed("--build", "test -e app || git tag | tail -1 >app", "cat app"))
                    .containsOnly(tag);
        }
    }

    @Test
    void aNewEnvironmentOrToolchainBuildsBothSidesAgain() throws Exception {
        variables.put("FLAGS", "-O");
        assertThat(printed(RUN)).containsOnly("a h -O b h -O");
        variables.remove("FLAGS");
        assertThat(printed(RUN)).containsOnly("a h b h");
        compiler("tools/compile", "upgraded");
        assertThat(printed(RUN)).containsOnly("a h upgraded b h upgraded");
        Files.createDirectories(folder.resolve("earlier"));
        compiler("earlier/compile", "other");
        assertThat(printed(RUN)).containsOnly("a h other b h other");
    }

    @Test
    void aProductThatWasChangedIsBuiltAgain() throws Exception {
        measured("--build", "make", "echo spoiled >app");
        assertThat(printed(RUN)).containsOnly("a h b h");
    }

    @Test
    void whatWasBuiltByHandIsNotMeasuredEvenWhereGitDoesNotIgnoreIt() throws Exception {
        edit("echo A >a.c; make -s FLAGS=-O");
        assertThat(printed(RUN)).containsExactly("A h b h", "a h b h");
        edit(": >.gitignore");
        assertThat(printed(RUN)).containsExactly("A h b h", "a h b h");
    }

    @Test
    void aBuildCommandThatWorksOnlyOnceGetsAFreshCheckout() throws Exception {
        measured("--build", "mkdir out && make", "cat app");
        edit("echo A >a.c");
        assertThat(printed("--build", "mkdir out && make", "cat app")).containsExactly("A h b h", "a h b h");
    }

    @Test
    void parametersAndVariablesReachTheBuild() throws Exception {
        assertThat(printed("-L", "O", "1,2", "--env", "FLAGS=-O{O}", "--build", "make", "cat app"))
                .containsExactly("a h -O1 b h -O1", "a h -O1 b h -O1", "a h -O2 b h -O2", "a h -O2 b h -O2");

        JsonNode flags = tareIn(
                        "repo",
                        "run",
                        "--json",
                        "-r",
                        "1",
                        "-L",
                        "O",
                        "1,2",
                        "--build",
                        "make FLAGS={O}",
                        "grep -q 'h {O}' app")
                .json();
        assertThat(texts(flags.get("benchmarks"), "/status")).containsExactly("ok", "ok");
        assertThat(flags.get("comparisons")).hasSize(1);
    }

    private void compiler(String name, String version) throws IOException {
        script(
                name,
                "#!/bin/sh\necho $1 >>~/compiled\nread -r line <$1; test $line != error && echo $line $(cat common.h) $2 "
                        + version + "\n");
    }
}
