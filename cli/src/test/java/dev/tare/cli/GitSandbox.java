package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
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
        return startIn(subfolder, arguments).finish();
    }

    /** Every file of git's records, with its content. */
    String records() throws Exception {
        return succeed("find repo/.git -type f | sort | xargs cksum");
    }
}
