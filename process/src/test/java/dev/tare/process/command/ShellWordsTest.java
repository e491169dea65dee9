package dev.tare.process.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tare.core.model.UsageException;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("process")
class ShellWordsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a | b",
                "a>f",
                "a; b",
                "a && b",
                "ls *.c",
                "ls a?",
                "ls [ab]",
                "echo $X",
                "echo \"$X\"",
                "echo \"`x`\"",
                "echo $(x)",
                "ls ~/x",
                "A=1 app",
                "cd x",
                "exit 22",
                ". ./env",
                "a\nb",
                "a # note",
                "echo {a,b}",
                "! a",
                "a # it's"
            })
    void needsAShell(String line) {
        assertThat(ShellWords.of(line).shellFeature()).isNotNull();
    }

    /** The real shell is the reference for how these split. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "gzip -1  -c\tf",
                "grep 'a|b*' \"c;d\"",
                "a\\ b \\$x",
                "a '' \"\"",
                "a'b'\"c\"d",
                "a \"x\\\"y\\\\z\\n\"",
                "a --x=1 b~ c#d",
                "go test -run ^$ -bench X",
                "grep \"x$\" f",
                "find . -exec x {} +",
                "a \\\n b"
            })
    void splitsAsTheShellWould(String line) throws IOException {
        Process shell = new ProcessBuilder("sh", "-c", "printf '%s\\0' " + line).start();
        ShellWords words = ShellWords.of(line);
        assertThat(words.shellFeature()).isNull();
        assertThat(String.join("\0", words.words()) + "\0")
                .isEqualTo(new String(shell.getInputStream().readAllBytes(), UTF_8));
    }

    @Test
    void anOpenQuoteIsWrongUsage() {
        assertThatThrownBy(() -> ShellWords.of("echo 'a"))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("never closed");
    }
}
