package dev.tare.formats.read;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Unit;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** BenchmarkDotNet's {@code -report.csv}, which is its summary table, and {@code -measurements.csv}, which has samples. */
final class BenchmarkDotNetCsvReader {
    private static final String NEXT = "\"?[,;\\t] ?\"?";

    static final String SIGNATURE = "\"?(?:(?:(?:Namespace|Type)" + NEXT + ")*+Method" + NEXT + "(?:Job" + NEXT
            + "|(?:.*" + NEXT + ")?(?:Mean|Median)\\b.*StdDev)|Target" + NEXT + "Target_Namespace)";

    private final LineCursor text;
    private final BenchmarkCollector found;
    private List<String> header = List.of();
    private @Nullable BenchmarkDotNetTable table;
    private int tables;

    private BenchmarkDotNetCsvReader(LineCursor text, BenchmarkCollector found) {
        this.text = text;
        this.found = found;
    }

    static void read(LineCursor text, BenchmarkCollector found) {
        BenchmarkDotNetCsvReader reader = new BenchmarkDotNetCsvReader(text, found);
        CsvRows.read(text, Pattern.compile(SIGNATURE), found.notes, reader::row);
        reader.finishTable();
    }

    private void row(List<String> row) {
        if (header.isEmpty()
                || row.indexOf("Method") == Math.max(0, header.indexOf("Method"))
                || row.contains("Target_Method")) {
            finishTable();
            header = row;
            table = row.contains("Target_Method") ? null : new BenchmarkDotNetTable(row);
        } else if (row.size() <= header.size() / 2 && !(text.isCutOff() && row.size() > 1)) {
            return; // a line of the log around the file
        } else if (row.size() != header.size()) {
            found.notes.unread(text, CsvRows.misfit(header, row));
        } else if (table == null) {
            measurement(row);
        } else if (!table.add(text.number, row) && !String.join("", row).isEmpty()) {
            found.notes.unread(text, "expected a time with its unit as the mean");
        }
        text.claim();
    }

    private void finishTable() {
        if (table != null) {
            table.addTo(found, "", ++tables);
        }
    }

    /** Only the rows of the last stage are without overhead and outliers. Before version 0.11 it was called a mode. */
    private void measurement(List<String> row) {
        if (!field(row, "Measurement_IterationStage").equals("Result")
                && !field(row, "Measurement_IterationMode").equals("Result")) {
            return;
        }
        double nanos = Printed.of(field(row, "Measurement_Nanoseconds")).value()
                / Printed.of(field(row, "Measurement_Operations")).value();
        if (!Double.isFinite(nanos)) {
            found.notes.unread(text, "expected plain numbers of nanoseconds and operations");
            return;
        }
        found.benchmark(
                        BenchmarkDotNetReader.identity(
                                field(row, "Target_Namespace"),
                                field(row, "Target_Type"),
                                field(row, "Target_Method"),
                                field(row, "Params")),
                        new BenchmarkCollector.Conditions(BenchmarkDotNetReader.lasting(field(row, "Job_Display")), ""))
                .add(Metric.TIME, Unit.SECONDS, nanos * 1e-9);
    }

    private String field(List<String> row, String title) {
        int column = header.indexOf(title);
        return column < 0 ? "" : row.get(column);
    }
}
