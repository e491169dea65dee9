package dev.tare.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Change;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Grid;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Verdict;
import dev.tare.report.document.Document;
import dev.tare.report.grid.GridTables;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class GridTablesTest {
    private static final Comparison SLOWER = new Comparison(
            0,
            1,
            Metric.TIME,
            new Change(true, 1.5, new Interval(1.4, 1.6)),
            Verdict.WORSE,
            new Comparison.Unpaired(0.002, 6, 6, false, null));

    private static final Document GRID = GridTables.of(
            List.of(new Grid(
                    Map.of("goos", "linux"),
                    "sec/op",
                    List.of(List.of("old.txt"), List.of("new.txt")),
                    List.of(
                            new Grid.Row("Parse", List.of(cell(2e-6, 0.04e-6, null), cell(3e-6, 0.3e-6, SLOWER))),
                            new Grid.Row(
                                    "Print",
                                    List.of(
                                            cell(8e-6, 0.8e-6, null),
                                            new Grid.Cell(Status.FAILED, null, List.of("it threw"), null, List.of())))),
                    List.of(
                            new Grid.Geomean(4e-6, Double.NaN, List.of()),
                            new Grid.Geomean(3e-6, 1.5, List.of("sets differ"))))),
            0.05);

    @Test
    void aTerminalGetsBenchstatsLayout() {
        assertThat(new TerminalWriter(new Screen(40, false, true)).write(GRID)).isEqualTo("""
                goos: linux
                        │   old.txt    │                             new.txt                              │
                        │    sec/op    │                         sec/op  vs base                          │
                Parse     2.000µ ±  2%   3.000µ ± 10%    +50.00% (p=0.002 n=6)  [+40.0%, +60.0%] slower
                Print     8.000µ ± 10%   failed       ¹
                geomean   4.000µ         3.000µ          +50.00%                                        ²
                ¹ it threw
                ² sets differ
                """);
    }

    @Test
    void markdownJoinsThePartsOfAFigure() {
        assertThat(new MarkdownWriter().write(GRID)).startsWith("""
                `goos: linux`

                | `sec/op` | `old.txt` | `new.txt` | Change | Interval | Verdict |
                |:--|--:|--:|--:|:-:|:--|
                | `Parse` | 2.000µ ± 2% | 3.000µ ± 10% | +50.00% (p=0.002 n=6) | [+40.0%, +60.0%] | **slower** |
                | `Print` | 8.000µ ± 10% | failed ¹ |  |  |  |
                | geomean | 4.000µ | 3.000µ | +50.00% ² |  |  |
                """);
    }

    @Test
    void aVerdictIsPaintedAndAPlainTerminalGetsAscii() {
        assertThat(new TerminalWriter(new Screen(80, true, true)).write(GRID)).contains("\u001b[31mslower\u001b[0m");
        assertThat(new TerminalWriter(new Screen(80, false, false)).write(GRID))
                .matches("[ -~\\n]*")
                .contains("2.000u +/-  2%", "[1] it threw")
                .doesNotContain("?");
    }

    private static Grid.Cell cell(double centre, double spread, @Nullable Comparison comparison) {
        return new Grid.Cell(Status.OK, Estimate.around(centre, spread), List.of(), comparison, List.of());
    }
}
