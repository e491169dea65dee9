package dev.tare.process.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilePathsTest {
    @Test
    void aLinkInTheLastPartIsFollowedOnlyByReal(@TempDir Path temporary) throws IOException {
        Path folder = Files.createDirectory(temporary.toRealPath().resolve("folder"));
        Path file = Files.createFile(folder.resolve("file"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        Path alias = Files.createSymbolicLink(temporary.resolve("alias"), folder);

        assertThat(FilePaths.real(alias.resolve("link"))).isEqualTo(file);
        assertThat(FilePaths.inRealFolder(alias.resolve("link"))).isEqualTo(link);
        assertThat(FilePaths.inRealFolder(alias.resolve("absent"))).isEqualTo(folder.resolve("absent"));
    }

    @Test
    void upwardsStartsWithThePathItself() {
        assertThat(FilePaths.upwards(Path.of("a/b/c")).map(Path::toString)).containsExactly("a/b/c", "a/b", "a");
    }
}
