package dev.tare.core.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "old");
        assertThatThrownBy(() -> OutputFile.replace(file, stream -> {
                    stream.write(new byte[100_000]);
                    throw new IOException("disk full");
                }))
                .hasMessage("disk full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    @Test
    void replacingKeepsALinkAndPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        OutputFile.replace(link, stream -> stream.write('x'));
        assertThat(link).isSymbolicLink().hasContent("x");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void runsInTheSameSecondGetStampsOfTheirOwn() throws IOException {
        Instant now = Instant.parse("2030-05-17T02:15:59.5Z");
        try (Artifacts finished = Artifacts.claim(folder, false, now, "x")) {
            Files.writeString(finished.file(Artifacts.RESULT), "{}");
        }
        try (Artifacts running = Artifacts.claim(folder, false, now, "x");
                Artifacts third = Artifacts.claim(folder, false, now, "x")) {
            assertThat(List.of(running.stamp(), third.stamp())).containsExactly("20300517T021600Z", "20300517T021601Z");
        }
        assertThat(folder.toFile().list()).containsExactly("20300517T021559Z-x-result.json");
    }

    @Test
    void jsonHasNoNaN() throws IOException {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        Json.document(
                stream, json -> json.field("x", new double[] {Double.NaN, Double.NEGATIVE_INFINITY, 1499136, 0.25}));
        assertThat(stream.toString(UTF_8)).isEqualToIgnoringWhitespace("{\"x\": [null, null, 1499136, 0.25]}");
    }
}
