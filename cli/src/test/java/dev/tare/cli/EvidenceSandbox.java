package dev.tare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.file.Sha256;
import dev.tare.process.launch.Cancellation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** A repository that records evidence. */
abstract class EvidenceSandbox extends GitSandbox {
    /** Returns the commit. */
    String declare(String toml) throws Exception {
        write("repo/tare.toml", toml);
        return succeed("cd repo && git add . && git commit -qm declare && git rev-parse HEAD");
    }

    /** Runs the git command that the recording printed. */
    void commit(Ran recorded) throws Exception {
        succeed("cd repo && "
                + recorded.out()
                        .lines()
                        .filter(line -> line.contains("git add"))
                        .findFirst()
                        .orElseThrow());
    }

    /** In this JVM, since verifying starts nothing but git and is done many times over. */
    Ran verify(Path bundle) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Tare.execute(
                List.of("evidence", "verify", bundle.toString()),
                new Console(
                        new ByteArrayInputStream(new byte[0]),
                        new PrintStream(out, true, UTF_8),
                        new PrintStream(err, true, UTF_8),
                        Map.of(),
                        descriptor -> OptionalInt.empty(),
                        new Cancellation()));
        assertThat(err.toString(UTF_8)).doesNotContain("tare itself failed");
        return new Ran(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    Path bundle(Ran recorded) {
        return folder.resolve("repo").resolve(recorded.lastLine());
    }

    static String sha256(String text) {
        return HexFormat.of().formatHex(Sha256.start().digest(text.getBytes(UTF_8)));
    }
}
