package dev.tare.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EscapesTest {
    @Test
    void markdownCodeStaysInItsCell() {
        assertThat(Escapes.markdownCode("a|b")).isEqualTo("`a\\|b`");
        assertThat(Escapes.markdownCode("`x` ``y\nz")).isEqualTo("``` `x` ``y\\nz ```");
    }

    @Test
    void aSpreadsheetRunsNoField() {
        assertThat(Stream.of("=1+1", "@x", "-O2", "-1.5", "a,\"b\"", "plain").map(Escapes::csvField))
                .containsExactly("'=1+1", "'@x", "'-O2", "-1.5", "\"a,\"\"b\"\"\"", "plain");
    }

    @Test
    void aLineCannotSteerTheTerminal() {
        assertThat(Escapes.line("a\u001b[2Jb\r")).isEqualTo("a\\u001b[2Jb\\r");
    }
}
