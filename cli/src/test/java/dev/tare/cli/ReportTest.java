package dev.tare.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReportTest extends Sandbox {
    @Test
    void aSavedResultGivesThePageThatItsRunExported() throws Exception {
        Ran run = tare("run", "--runs", "8", "--export-html", "run.html", "-n", "<script>", "true", "sleep 0.01");
        Ran report = tare("report", run.lastLine(), "-o", "report.html");

        assertThat(List.of(run.status(), report.status())).containsOnly(0);
        assertThat(report.out()).isEqualTo("report.html\n");
        assertThat(page("report.html"))
                .isEqualTo(page("run.html"))
                .contains("‘sleep 0.01’ against &lt;script&gt;", "whole process", "8 rounds")
                .containsOnlyOnce("<script>");
    }

    @Test
    void aPageHoldsNothingPrivate() throws Exception {
        variables.putAll(Map.of("USER", "wilhelmina", "TOKEN", "ambient-secret", "PIN", "zq7"));
        script("talk", "#!/bin/sh\necho BenchmarkOf/$USER/$TOKEN/$KEY 1 5 ns/op\n");
        Ran run = tare(
                "run",
                "--runs=1",
                "--parse",
                "--env=KEY=given-secret",
                "--export-html=run.html",
                "./talk",
                "echo $PIN >&2; false");
        tare("report", run.lastLine(), "-o", "report.html");

        assertThat(run.err()).contains("zq7");
        assertThat(page("run.html")).contains("$KEY").doesNotContain("given-secret");
        assertThat(List.of(page("run.html"), page("report.html")))
                .allSatisfy(page -> assertThat(page)
                        .contains("&lt;user&gt;", "$TOKEN", "status 1")
                        .doesNotContain("wilhelmina", "ambient-secret", "zq7"));
    }

    @Test
    void timeAndCompareExportToo() throws Exception {
        goFile("old.txt", "Parse", 100);
        goFile("new.txt", "Parse", 150);

        assertThat(tare("time", "--name", "t", "--runs", "2", "--export-html", "t.html", "--", "true")
                        .status())
                .isZero();
        assertThat(page("t.html")).contains("Nothing was compared", "whole process");
        assertThat(tare("compare", "--export-html", "-", "old.txt", "new.txt").out())
                .startsWith("<!DOCTYPE html>")
                .contains("new.txt against old.txt", ">slower<")
                .endsWith("</html>\n");
    }

    @Test
    void comparesOtherToolsFilesWhereTheyHaveSomethingInCommon() throws Exception {
        goFile("old.txt", "Parse", 100);
        goFile("new.txt", "Parse", 50);
        goFile("other.txt", "Print", 50);

        assertThat(tare("report", folder + "/old.txt", "new.txt", "-o", "-").out())
                .contains("new.txt against ~/old.txt", ">faster<", "not interleaved")
                .doesNotContain(folder.toString());
        assertThat(tare("report", "old.txt", "other.txt", "-o", "-").out())
                .contains("2 results", "Parse", "Print")
                .doesNotContain(">faster<");
    }

    @Test
    void refusesBadInputAndOverwritesNothing() throws Exception {
        goFile("old.txt", "Parse", 100);
        write("broken.json", "{\"schema\": 1, \"benchmarks\": [");
        write("page.html", "kept");

        Ran broken = tare("report", "old.txt", "broken.json", "-o", "page.html");
        Ran onItself = tare("report", "old.txt", "-o", "./old.txt");

        assertThat(List.of(broken.status(), onItself.status())).containsOnly(2);
        assertThat(broken.err()).contains("broken.json", "truncated");
        assertThat(onItself.err()).contains("would overwrite");
        assertThat(page("page.html")).isEqualTo("kept");
    }

    private String page(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    private void goFile(String file, String name, int nanoseconds) throws IOException {
        write(
                file,
                IntStream.range(0, 10)
                        .mapToObj(i -> "Benchmark" + name + "-8 1000 " + (nanoseconds + i) + " ns/op\n")
                        .collect(joining()));
    }
}
