package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Wrong usage gets one message and status 2, and nothing is run or overwritten. */
class UsageTest extends Sandbox {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --runs 0                         | not a whole number from 1
            -m 5 -M 2                        | more than --max-runs
            -P n 1 3 -D -1                   | more than zero
            -P n 1 1000000000                | the limit is 100000
            -P n 3 1                         | scan is empty
            -P n 0.1 0.3                     | needs --parameter-step-size
            -L n 1 -L n 2                    | given twice
            --rnus 3                         | Unknown option
            --threshold 2                    | with its sign
            --timeout soon                   | not a time
            -u fortnight                     | is not nanosecond
            -p a -p b -p c                   | given 3 times
            --env A=1 --env A=2              | sets A twice
            --ignore-failure=x               | needs exit statuses
            -i -i true                       | only once
            --output log                     | write ./log
            --input absent                   | no such file
            --input old.json                 | which is also an input
            --expect-output absent           | no such file
            --export-csv absent/o.csv        | cannot write --export-csv
            --export-csv .                   | it is a folder
            --export-csv ./old.json          | also written by --export-json
            --export-csv - --json            | cannot both
            --out old.json/results           | cannot save in
            no-such-program-anywhere         | was not found on PATH
            old.json                         | put the whole command in quotes
            ./old.json                       | is not executable
            ./crlf.sh                        | Windows line ending
            -S no-such-shell                 | was not found on PATH
            """)
    void refuses(String options, String cause) throws Exception {
        Path old = write("old.json", "precious");
        script("crlf.sh", "#!/bin/sh\r\ntrue\r\n");
        Ran ran = tare(Stream.concat(
                        Stream.of("run", "--export-json", "old.json", "touch ran"), Stream.of(options.split(" ", 0)))
                .toArray(String[]::new));
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).startsWith("error: ").containsOnlyOnce("error:").contains(cause);
        assertThat(ran.out()).isEmpty();
        assertThat(old).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old.json", "crlf.sh");
    }

    @Test
    void aFlagMayBeGivenTrueOrFalse() throws Exception {
        assertThat(tare("run", "--show-output=true", "--output=pipe", "true").err())
                .contains("cannot be combined");
        assertThat(tare("run", "--show-output=false", "--output=pipe", "-r1", "true")
                        .status())
                .isZero();
    }

    @Test
    void jmhsCountsAreExplained() throws Exception {
        assertThat(tare("jvm", "Bench.java", "-f", "1", "-wi", "3").err())
                .contains("--count")
                .doesNotContain("did you mean");
    }

    @Test
    void commandsWithoutASubcommandAreToldOfRun() throws Exception {
        assertThat(tare("sleep 1", "sleep 2").err()).contains("tare run 'sleep 1' 'sleep 2'");
        assertThat(tare("a", "b").err()).contains("tare run a b");
        assertThat(tare("comapre", "a", "b").err()).contains("did you mean").doesNotContain("tare run comapre");
    }

    @Test
    void helpHasSectionsAndEndsWithExamples() throws Exception {
        Ran ran = tare("run", "--help");
        assertThat(ran.out())
                .containsSubsequence(
                        "What to run:",
                        "--setup",
                        "Revisions and builds:",
                        "--against",
                        "Output:",
                        "--json",
                        "Examples:");
        assertThat(ran.lastLine()).startsWith("  tare run ");
    }

    @Test
    void helpIsNoErrorButItsAbsenceOfACommandIs() throws Exception {
        assertThat(tare("run", "--help"))
                .matches(ran -> ran.status() == 0 && ran.out().contains("--threshold"));
        assertThat(tare()).matches(ran -> ran.status() == 2 && ran.err().contains("Usage: tare"));
    }
}
