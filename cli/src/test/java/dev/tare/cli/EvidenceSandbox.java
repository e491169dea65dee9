package dev.tare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.file.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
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
        return readIn(
                captures,
                Stream.concat(
                                Stream.of("evidence", "verify"),
                                Stream.of(bundles).map(Path::toString))
                        .toArray(String[]::new));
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
