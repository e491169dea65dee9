package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** A repository in {@code repo/} whose {@code app}, once built, sleeps for as long as the file {@code delay} says. */
abstract class GitSandbox extends Sandbox {
    static final String BUILD =
            "echo built >>\"$HOME/builds\"; printf '#!/bin/sh\\ncat \"$@\" </dev/null && sleep %s\\n' $(cat delay) >app && chmod +x app";

    @BeforeEach
    void makeTheRepository() throws Exception {
        variables.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        write(
                ".gitconfig",
                "[user]\nname = n\nemail = n@example.com\n[protocol \"file\"]\nallow = always\n[init]\ndefaultBranch = main\n");
        succeed(
                "git init -q repo && cd repo && echo app >.gitignore && echo 0 >delay && git add . && git commit -qm first");
    }

    String succeed(String script) throws Exception {
        Ran ran = shell(script);
        assertThat(ran.status()).as(ran.err()).isZero();
        return ran.out().strip();
    }

    Running startIn(String subfolder, String... arguments) throws IOException {
        return start(
                Stream.concat(Stream.of("sh", "-c", "cd \"$0\" && exec \"$@\"", subfolder), command(arguments).stream())
                        .toList());
    }

    Ran tareIn(String subfolder, String... arguments) throws Exception {
        return onlyReads(arguments)
                ? readIn(folder.resolve(subfolder).normalize(), arguments)
                : startIn(subfolder, arguments).finish();
    }

    /** Compares the working tree of {@code repo/} with {@code main}, in one round unless the arguments say otherwise. */
    Ran against(String... arguments) throws Exception {
        Stream<String> rounds = List.of(arguments).contains("-r") ? Stream.empty() : Stream.of("-r", "1");
        return tareIn(
                "repo",
                Stream.of(Stream.of("run", "--against", "main"), rounds, Stream.of(arguments))
                        .flatMap(words -> words)
                        .toArray(String[]::new));
    }

    /** What it printed, on one line, if it ended with status 0. */
    String measured(String... arguments) throws Exception {
        Ran ran = against(arguments);
        assertThat(ran.status()).as(ran.out() + ran.err()).isZero();
        return ran.out().replaceAll("\\s+", " ");
    }

    /** What each side printed in its one timed run. */
    List<String> printed(String... arguments) throws Exception {
        Ran ran = against(Stream.concat(Stream.of("--show-output", "--style", "none"), Stream.of(arguments))
                .toArray(String[]::new));
        assertThat(ran.status()).as(ran.out() + ran.err()).isZero();
        return ran.out().lines().sorted().toList();
    }

    /** Its message, on one line, if it ended with status 2. */
    String refusal(String... arguments) throws Exception {
        Ran ran = against(arguments);
        assertThat(ran.status()).as(ran.out() + ran.err()).isEqualTo(2);
        return ran.err().replaceAll("\\s+", " ");
    }

    void commitAfter(String script) throws Exception {
        edit(script + "\ngit add -A; git commit -qm change");
    }

    void edit(String script) throws Exception {
        succeed("set -e; cd repo\n" + script);
    }

    void assumeInstalled(String program) throws Exception {
        assumeTrue(
                shell("command -v " + program).status() == 0 || "true".equals(System.getenv("CI")), "needs " + program);
    }

    /** Every file of git's records, with its content. */
    String records() throws Exception {
        return succeed("find repo/.git -type f | sort | xargs cksum");
    }
}
