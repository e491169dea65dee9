package dev.tare.engine.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildVariablesTest {
    @Test
    void namesWhatShapesABuildAndKeepsOnlyPlainSwitches(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("Makefile"), "app:\n\t$(CC) -DMODE=$(MODE) app.c\n");
        Map<String, String> environment = Map.of(
                "CFLAGS", "-O0 -march=native -DKEY=hunter22 -I/home/al/include",
                "CC", "clang",
                "MODE", "hunter22",
                "JOBS", "4",
                "API_TOKEN", "hunter22",
                "PATH", "/bin");

        assertThat(BuildVariables.find(environment, Optional.of("make -j$JOBS PATH=$PATH"), folder))
                .isEqualTo(Map.of("CFLAGS", "-O0 -march=native ... ...", "CC", "clang", "MODE", "...", "JOBS", "..."));
        assertThat(BuildVariables.find(environment, Optional.empty(), folder)).containsOnlyKeys("CFLAGS", "CC");
    }
}
