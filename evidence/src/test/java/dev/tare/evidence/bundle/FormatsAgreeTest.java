package dev.tare.evidence.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Result;
import dev.tare.core.text.Escapes;
import dev.tare.formats.read.ResultReader;
import dev.tare.html.HtmlReport;
import dev.tare.report.MarkdownReport;
import dev.tare.report.Screen;
import dev.tare.report.TerminalReport;
import dev.tare.report.document.Inline;
import dev.tare.report.document.Table;
import dev.tare.report.view.DistributionTable;
import dev.tare.report.view.PageVersion;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** One recording of every kind of benchmark, as the terminal, the Markdown export and the two pages of evidence show it. */
class FormatsAgreeTest {
    private static final Screen PIPE = new Screen(Screen.UNLIMITED, false, true);
    private static final List<String> SHARED_COLUMNS =
            List.of("Median", "p25–p75", "p95", "User + sys", "Peak RSS", "B/op", "Allocs/op");

    private final Result result = BundlePagesTest.result(BundlePagesTest.OF_EVERY_KIND);

    @Test
    void everyFigureOfTheTerminalsTableIsWrittenAlikeInEachFormat() throws IOException {
        Map<String, String> pages = Bundle.pages(result, PageVersion.CURRENT);
        String export = markdown(result);
        Set<String> compared = new HashSet<>();
        for (Result entry : result.parts()) {
            String terminal = new TerminalReport(entry, PIPE).figures(new TerminalReport.Layout(null, false));
            Table table = DistributionTable.compact(entry, null, false);
            for (List<Inline> row : table.rows()) {
                for (int i = 0; i < row.size(); i++) {
                    String header = table.columns().get(i).header().plainText();
                    String figure = row.get(i).plainText();
                    if (SHARED_COLUMNS.contains(header) && !figure.isEmpty()) {
                        assertThat(terminal).contains("  " + figure + "  ");
                        assertThat(export).contains("| " + figure + " |");
                        assertThat(pages.get(Bundle.MARKDOWN)).contains("| " + figure + " |");
                        assertThat(pages.get(Bundle.HTML))
                                .contains("data-label=\"" + header + "\">" + figure + "</td>");
                        compared.add(header);
                    }
                }
            }
        }
        assertThat(compared).containsExactlyInAnyOrderElementsOf(SHARED_COLUMNS);
    }

    @Test
    void theMachinesMemoryHasOneSize() throws IOException {
        assertThat(Bundle.pages(result, PageVersion.CURRENT).values())
                .allSatisfy(page -> assertThat(page).contains("25.3 GB").doesNotContain("GiB"));
        assertThat(markdown(result)).contains("25.3 GB").doesNotContain("GiB");
    }

    @Test
    void everyFormatHasTheGateOfMergedShards() throws IOException {
        Result merged = ResultReader.read(BundlePagesTest.OF_EVERY_KIND.resolveSibling("merged-result.json"));
        String gate = "revision: Gate undecided: for 2 of 2 benchmarks";

        assertThat(new TerminalReport(merged, PIPE).wholeRun()).contains(gate);
        assertThat(markdown(merged)).contains(Escapes.markdownText(gate));
        assertThat(HtmlReport.page(List.of(merged), PageVersion.CURRENT)).contains(gate);
    }

    private static String markdown(Result result) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        MarkdownReport.write(result, bytes);
        return bytes.toString(UTF_8);
    }
}
