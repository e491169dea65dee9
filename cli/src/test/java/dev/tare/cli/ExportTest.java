package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ExportTest extends Sandbox {
    @Test
    void allFiveHaveHyperfinesShapesAndOneBaseline() throws Exception {
        tare(
                "run",
                "-r",
                "2",
                "--reference",
                "sleep 0.05",
                "--reference-name",
                "ref",
                "-P",
                "n",
                "1",
                "2",
                "echo {n}",
                "-u",
                "second",
                "--export-json",
                "o.json",
                "--export-csv",
                "o.csv",
                "--export-markdown",
                "o.md",
                "--export-asciidoc",
                "o.adoc",
                "--export-orgmode",
                "o.org");

        JsonNode results = json("o.json").get("results");
        assertThat(texts(results, "/command")).containsExactly("ref", "echo 1", "echo 2");
        assertThat(results.get(1).propertyNames())
                .containsExactly(
                        "command",
                        "mean",
                        "stddev",
                        "median",
                        "user",
                        "system",
                        "min",
                        "max",
                        "times",
                        "memory_usage_byte",
                        "exit_codes",
                        "parameters");
        assertThat(results.at("/0/mean").asDouble())
                .isCloseTo(
                        (results.at("/0/times/0").asDouble()
                                        + results.at("/0/times/1").asDouble())
                                / 2,
                        within(1e-12));

        assertThat(lines("o.csv").getFirst()).isEqualTo("command,mean,stddev,median,user,system,min,max,parameter_n");
        assertThat(lines("o.csv").get(1)).matches("ref(,[\\d.]+){7},");
        assertThat(lines("o.csv").get(3)).matches("echo 2(,[\\d.]+){7},2");

        assertThat(shape("o.md")).startsWith("""
                | Command | Mean [s] | Min [s] | Max [s] | Relative |
                |:---|---:|---:|---:|---:|
                | `ref` | T ± T | T | T | 1.00 |
                """);
        assertThat(shape("o.org")).startsWith("""
                | Command  |  Mean [s] |  Min [s] |  Max [s] |  Relative |
                |--+--+--+--+--|
                | =ref=  |  T ± T |  T |  T |  1.00 |
                """);
        assertThat(shape("o.adoc"))
                .startsWith("[cols=\"<,>,>,>,>\"]\n|===\n| Command \n| Mean [s] \n")
                .contains("\n\n| `ref` \n| T ± T \n| T \n| T \n| 1.00 \n")
                .endsWith("|===\n");
    }

    @Test
    void anExportToStandardOutputHasItAlone() throws Exception {
        Ran ran = tare("run", "-r", "1", "--export-json", "-", "true");
        assertThat(ran.json().at("/results/0/stddev").isNull()).isTrue();
        assertThat(ran.err()).contains("Median");
    }

    @Test
    void namesStayText() throws Exception {
        tare(
                "run",
                "-r",
                "1",
                "-n",
                "=a`b|c\nd",
                "true",
                "--export-markdown",
                "o.md",
                "--export-csv",
                "o.csv",
                "--export-orgmode",
                "o.org",
                "--export-asciidoc",
                "o.adoc");
        assertThat(lines("o.md")).hasSize(3).last().asString().startsWith("| `` =a`b\\|c\\nd `` | ");
        assertThat(lines("o.org")).hasSize(3).last().asString().matches("(\\|[^|]+){5}\\|");
        assertThat(lines("o.adoc")).contains("| `pass:c[=a`b\\|c\\nd]` ");
        assertThat(lines("o.csv").get(1)).isEqualTo("\"'=a`b|c");
    }

    private String shape(String file) throws IOException {
        return Files.readString(folder.resolve(file)).replaceAll("\\d+\\.\\d{3}", "T");
    }
}
