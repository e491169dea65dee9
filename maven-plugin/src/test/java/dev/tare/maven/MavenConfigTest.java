package dev.tare.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MavenConfigTest {
    @Test
    void namesWhatOnlyTheFileGives() {
        MavenConfig config = new MavenConfig(
                "-Da.b=1 -Dflag\r\n--define c=2\n# -Dcomment=1\n-Pone,!two\n--activate-profiles=three\n-Dboth=1",
                "Launcher -Dboth=2 -Dtyped=1 tare:bench");
        assertThat(Stream.of("a.b", "a", "flag", "c", "comment", "one", "!two", "three", "both", "typed")
                        .filter(config::isOnlyInFile))
                .containsExactly("a.b", "flag", "c", "one", "!two", "three");
    }
}
