package dev.tare.jvm.forks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JvmFlagsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Xmx64m",
                "-Xms8g",
                "-Xmn1g",
                "-XX:MaxHeapSize=64m",
                "-XX:MaxRAMPercentage=1",
                "-XX:MaxRAM=100m",
                "-XX:MaxNewSize=1m",
                "-XX:-AlwaysPreTouch"
            })
    void whoeverSizesTheHeapGetsNoFlagsForIt(String flag) {
        assertThat(JvmFlags.forTheHeap(List.of("-ea", flag))).isEmpty();
    }

    @Test
    void tareNeverSetsAMaximum() {
        assertThat(JvmFlags.forTheHeap(List.of("-Xss1m", "-Xmx2g")))
                .contains("-Xms256m")
                .noneMatch(flag -> flag.matches("-Xmx.*|-XX:Max(HeapSize|RAM).*"));
    }

    @Test
    void flagsInFilesCount() throws IOException {
        Files.writeString(folder.resolve("options"), "# -Xms1g\r\n\"-Xmx64m\"\r\n-ea\r\n");
        assertThat(JvmFlags.effective(List.of("@options", "-XX:VMOptionsFile=options", "@absent"), folder))
                .endsWith("-Xmx64m", "-ea", "-Xmx64m", "-ea", "@absent");
    }

    @Test
    void theCompilerGetsWhatItUnderstands() {
        assertThat(JvmFlags.forTheCompiler(List.of(
                        "-Xmx1g", "--add-modules", "jdk.incubator.vector", "--enable-preview", "--add-opens=a/b=c")))
                .containsExactly("--add-modules=jdk.incubator.vector", "--enable-preview");
    }
}
