package dev.tare.html;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.MatrixCell;
import dev.tare.report.Standings;
import java.util.List;

/**
 * One contract: a row for each workload and a column for each implementation, the author's own first.
 *
 * @param notes why cells are empty or rows have no ratio; cells refer to them by number, from 1
 */
record Matrix(String contract, List<Column> columns, List<Row> rows, List<String> notes) {
    record Column(String name, boolean own, String version) {}

    /**
     * One workload.
     *
     * @param states what was asserted around the timing, such as a cold cache
     * @param loss who is ahead of the author; empty if nobody is
     * @param reportOnly the number of the note that says why it has no ratios; 0 if it may have them
     */
    record Row(String name, List<String> states, String loss, int reportOnly, List<Cell> cells) {}

    /**
     * One implementation on one workload.
     *
     * @param figure the median, or why there is none
     * @param bar the median's share of the row's longest, as a percentage; empty where nothing may be compared
     * @param ratio its time over the author's, and any verdict
     * @param note 0 for none
     */
    record Cell(String figure, boolean timed, String bar, String ratio, boolean ahead, List<String> more, int note) {}

    static List<Matrix> of(Standings standings) {
        return standings.contracts.stream()
                .map(rows -> new MatrixBuilder(rows, standings).build())
                .toList();
    }

    /** The workload, and any other labels. */
    static String rowName(MatrixCell cell) {
        return cell.benchmark().id().labels().entrySet().stream()
                .map(label -> label.getKey().equals(MatrixCell.WORKLOAD)
                        ? label.getValue()
                        : label.getKey() + "=" + label.getValue())
                .collect(joining(", "));
    }
}
