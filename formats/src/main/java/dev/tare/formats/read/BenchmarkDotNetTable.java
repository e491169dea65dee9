package dev.tare.formats.read;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A summary table of BenchmarkDotNet's, from Markdown or CSV. The columns before the mean say what was measured. */
final class BenchmarkDotNetTable {
    private static final List<String> NAME_COLUMNS = List.of("Namespace", "Type", "Method");

    /** The settings of a job that tables commonly show. Any other column before the mean is a parameter. */
    private static final Set<String> JOB_COLUMNS =
            Set.of(("Job Runtime Toolchain Platform Jit Mode Framework Server Concurrent"
                            + " Force Affinity EnvironmentVariables Arguments BuildConfiguration NuGetReferences PowerPlanMode"
                            + " InvocationCount UnrollFactor IterationCount TargetCount IterationTime LaunchCount WarmupCount"
                            + " RunStrategy MinIterationCount MaxIterationCount OutlierMode IsBaseline Categories")
                    .split(" ", -1));

    private static final Pattern GENERATED_JOB = Pattern.compile("Job-[A-Z]{6}");

    /** The unit can be in the title instead of the cells, as in "Mean [ns]". */
    private static final Pattern TITLE = Pattern.compile("(.*?)(?: \\[(\\S+)])?");

    private static final Pattern QUANTITY = Pattern.compile("(\\d(?:[\\d.,'\\h]*\\d)?)\\h*+([^\\d\\s]*+)");

    /** Numbers in which a comma cannot be grouping thousands, and in which a point must be. */
    private static final Pattern DECIMAL_COMMA =
            Pattern.compile("(?:0,\\d+|[\\d.'\\h]+,(?:\\d{1,2}|\\d{4,})|\\d+\\.\\d{3},\\d+)(?![\\d.,]).*");

    private static final Map<String, Double> BYTES =
            Map.of("B", 1.0, "KB", 0x1p10, "kB", 0x1p10, "MB", 0x1p20, "GB", 0x1p30);

    private record Row(int line, List<String> cells) {}

    private final List<String> titles = new ArrayList<>();
    private final List<String> units = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();
    private final int centre;

    /** The first versions had a median and no mean. */
    BenchmarkDotNetTable(List<String> header) {
        for (String cell : header) {
            Matcher title = TITLE.matcher(cell);
            boolean hasUnit = title.matches() && title.group(2) != null;
            titles.add(hasUnit ? title.group(1) : cell);
            units.add(hasUnit ? title.group(2) : "");
        }
        centre = titles.lastIndexOf(titles.contains("Mean") ? "Mean" : "Median");
    }

    boolean hasTimes() {
        return centre > 0 && titles.contains("Method");
    }

    /** Returns whether the cells were a row of this table. */
    boolean add(int line, List<String> cells) {
        boolean fits = hasTimes()
                && cells.size() == titles.size()
                && (cells.get(centre).equals("NA") || !Double.isNaN(TimeUnits.seconds(unit(cells, centre))));
        return fits && rows.add(new Row(line, cells));
    }

    /** Tables do not name their class, so the origin tells this table's methods from another's of the same name. */
    void addTo(BenchmarkCollector found, String origin, int number) {
        List<String> times = rows.stream()
                .flatMap(row -> Stream.of(row.cells().get(centre), cell(row, "Error"), cell(row, "StdDev")))
                .toList();
        boolean decimalComma =
                times.stream().anyMatch(time -> DECIMAL_COMMA.matcher(time).matches());
        // BenchmarkDotNet gives times at least one decimal, so a lone comma before three digits could be either mark.
        boolean ambiguous = !decimalComma && times.stream().noneMatch(time -> time.contains("."));
        List<Integer> varying = IntStream.range(0, Math.max(0, centre))
                .filter(column -> isOfJob(column)
                        && rows.stream()
                                        .map(row -> row.cells().get(column))
                                        .distinct()
                                        .limit(2)
                                        .count()
                                > 1)
                .boxed()
                .toList();
        Map<List<Object>, Integer> seen = new HashMap<>();
        for (Row row : rows) {
            if (ambiguous && row.cells().get(centre).contains(",")) {
                found.notes.unread(row.line(), "a comma could be the decimal mark, or could group thousands");
                continue;
            }
            Identity id = identity(row);
            String job = varying.stream()
                    .map(row.cells()::get)
                    .filter(value -> !GENERATED_JOB.matcher(value).matches())
                    .distinct()
                    .collect(joining(" "));
            int repeat = seen.merge(List.of(id, job), 1, Integer::sum); // different arguments can print alike
            figures(
                    row,
                    decimalComma,
                    found.benchmark(
                            id,
                            new BenchmarkCollector.Conditions((origin + " " + job).strip(), number + " " + repeat)));
        }
    }

    private Identity identity(Row row) {
        Map<String, String> parameters = new LinkedHashMap<>();
        for (int column = 0; column < centre; column++) {
            String value = row.cells().get(column);
            if (!NAME_COLUMNS.contains(titles.get(column)) && !isOfJob(column) && !value.equals("?")) {
                parameters.put(titles.get(column), value);
            }
        }
        String name = NAME_COLUMNS.stream()
                .map(title -> cell(row, title))
                .filter(part -> !part.isEmpty())
                .collect(joining("."));
        return Identity.withLabels(name, parameters.isEmpty() ? Map.of() : parameters, Map.of());
    }

    /** A CSV file has every setting of the job, of which the count of warm-ups is the last. */
    private boolean isOfJob(int column) {
        return JOB_COLUMNS.contains(titles.get(column))
                || (column < titles.indexOf("WarmupCount") && !NAME_COLUMNS.contains(titles.get(column)));
    }

    private void figures(Row row, boolean decimalComma, BenchmarkEntry entry) {
        if (row.cells().get(centre).equals("NA")) {
            entry.drop(Status.FAILED, BenchmarkDotNetReader.NO_STATISTICS);
            return;
        }
        double error = seconds(row, titles.lastIndexOf("Error"), decimalComma).value();
        double deviation =
                seconds(row, titles.lastIndexOf("StdDev"), decimalComma).value();
        entry.add(
                Metric.TIME,
                Unit.SECONDS,
                seconds(row, centre, decimalComma),
                titles.lastIndexOf("Error") > centre ? error : 2 * deviation);
        int allocated = titles.lastIndexOf("Allocated");
        if (allocated > centre) {
            double bytes = row.cells().get(allocated).equals("-")
                    ? 0
                    : number(row.cells().get(allocated), decimalComma).value()
                            * BYTES.getOrDefault(unit(row.cells(), allocated), Double.NaN);
            entry.add(Metric.ALLOC_BYTES, Unit.BYTES, new Printed(bytes, 0), Double.NaN);
        }
    }

    private Printed seconds(Row row, int column, boolean decimalComma) {
        return column < 0
                ? Printed.NONE
                : number(row.cells().get(column), decimalComma).times(TimeUnits.seconds(unit(row.cells(), column)));
    }

    private static Printed number(String cell, boolean decimalComma) {
        Matcher quantity = QUANTITY.matcher(cell);
        return quantity.matches()
                ? Printed.of(quantity.group(1).replaceAll(decimalComma ? "[.'\\h]" : "[,'\\h]", ""))
                : Printed.NONE;
    }

    private String unit(List<String> cells, int column) {
        Matcher quantity = QUANTITY.matcher(cells.get(column));
        return !quantity.matches() ? "" : quantity.group(2).isEmpty() ? units.get(column) : quantity.group(2);
    }

    private String cell(Row row, String title) {
        int column = titles.indexOf(title);
        return column < 0 ? "" : row.cells().get(column);
    }
}
