package dev.tare.process.revision;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SideTest {
    @Test
    void onlyProgramsThatWereHashedAreCalledIdentical() {
        assertThat(likeness(Map.of("./app", "1a"))).contains("same commit", "byte-identical");
        assertThat(likeness(Map.of())).contains("same commit").doesNotContain("byte-identical");
    }

    private static String likeness(Map<String, String> code) {
        Side side = new Side("main", Path.of(""), Path.of(""), "c0", null, code);
        return side.likenessTo(side).orElseThrow();
    }
}
