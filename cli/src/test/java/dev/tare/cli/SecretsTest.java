package dev.tare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What must not reach a file, whichever way it came in. */
class SecretsTest extends Sandbox {
    private static final String SECRET = "sk9fZq7Lm2Xw4Tb8";

    @Test
    void noFileHasAnyPartOfAValueOfEnv() throws Exception {
        Ran ran = tare(
                "run",
                "--runs",
                "1",
                "--env",
                "URL=db://u:" + SECRET + "@host",
                "--export-json",
                "a.json",
                "--export-html",
                "a.html",
                "--export-go",
                "a.txt",
                "echo \"cannot reach ${URL#db://}\" >&2; exit 1",
                "echo db://u:" + SECRET + "@host");

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.err()).as("the user still sees why it failed").contains("cannot reach");
        assertThat(shell("grep -rl " + SECRET + " .").out()).isEmpty();
        assertThat(json("a.json").at("/results/0/command").asString()).isEqualTo("echo $URL");
    }

    @Test
    void aValueThatTheShellExpandedIsOnNoPageOrSummary() throws Exception {
        variables.put("TOKEN", SECRET);

        tare(
                "run",
                "--runs",
                "1",
                "--no-save",
                "--export-html",
                "a.html",
                "--export-markdown",
                "a.md",
                "echo --token=" + SECRET);
        Ran timed = tare("time", "--name", "t", "--runs", "1", "--", "true", SECRET);
        tare("report", timed.lastLine().replace("summary", "result"), "-o", "b.html");

        for (String file : List.of("a.html", "a.md", "b.html", timed.lastLine())) {
            assertThat(folder.resolve(file)).content(UTF_8).contains("$TOKEN").doesNotContain(SECRET);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--raw",
                "--json",
                "--export-csv",
                "--export-markdown",
                "--export-asciidoc",
                "--export-orgmode",
                "--export-json",
                "--export-go",
                "--export-html"
            })
    void controlCharactersInNamesReachNoTerminal(String format) throws Exception {
        String name = "a\u001b[2J\u009b\u0007\u202eb";
        List<String> options =
                format.equals("--raw") ? List.of() : format.equals("--json") ? List.of(format) : List.of(format, "-");

        Ran ran = tare(Stream.concat(
                        Stream.of(
                                "run",
                                "--no-save",
                                "--runs",
                                "2",
                                "-n",
                                name + "{n}",
                                "-n",
                                name,
                                "-L",
                                "n",
                                name,
                                "true",
                                "false {n}"),
                        options.stream())
                .toArray(String[]::new));

        assertThat(ran.status()).as(ran.err()).isEqualTo(1);
        assertThat(ran.out() + ran.err()).doesNotContainPattern("[\\x00-\\x08\\x0e-\\x1f\\x7f-\\x9f\\u202e]");
    }
}
