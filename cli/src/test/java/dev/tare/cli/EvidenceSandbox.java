package dev.tare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.file.Sha256;
import dev.tare.process.launch.Cancellation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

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
    Ran verify(Path... bundles) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Tare.execute(
                Stream.concat(
                                Stream.of("evidence", "verify"),
                                Stream.of(bundles).map(Path::toString))
                        .toList(),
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

    /** Edits a file and mends its hash, and puts both back once the bundle has been verified. */
    Ran verifyForged(Path bundle, String name, UnaryOperator<String> edit) throws IOException {
        String text = Files.readString(bundle.resolve(name));
        String manifest = Files.readString(bundle.resolve("manifest.txt"));
        forge(bundle, name, edit);
        Ran ran = verify(bundle);
        assertThat(ran.out()).doesNotContain("Edited since the recording");
        Files.writeString(bundle.resolve(name), text);
        Files.writeString(bundle.resolve("manifest.txt"), manifest);
        return ran;
    }

    static void forge(Path bundle, String name, UnaryOperator<String> edit) throws IOException {
        String text = Files.readString(bundle.resolve(name));
        String edited = edit.apply(text);
        assertThat(edited).isNotEqualTo(text);
        Path manifest = bundle.resolve("manifest.txt");
        Files.writeString(manifest, Files.readString(manifest).replace(sha256(text), sha256(edited)));
        Files.writeString(bundle.resolve(name), edited);
    }

    Path bundle(Ran recorded) {
        return folder.resolve("repo").resolve(recorded.lastLine());
    }

    static String sha256(String text) {
        return HexFormat.of().formatHex(Sha256.start().digest(text.getBytes(UTF_8)));
    }
}
