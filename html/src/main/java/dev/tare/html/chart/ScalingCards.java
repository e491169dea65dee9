package dev.tare.html.chart;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.tare.compare.query.ProjectionField;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Summary;
import dev.tare.core.model.Unit;
import dev.tare.core.text.Numbers;
import dev.tare.report.document.Block;
import dev.tare.report.document.Table;
import dev.tare.report.view.BenchmarkGroup.Member;
import dev.tare.report.view.BenchmarkNames;
import dev.tare.report.view.FigureColumn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Curves of each benchmark's main metric over a numeric parameter. */
public final class ScalingCards {
    /** Such as 100, 0.5, 1e6 and 4kB, but not crc32 or 2d. */
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}(\\.\\d+)?(e[-+]?\\d\\d?|[kKMGT]i?)?B?");

    /** What the curves on one chart have in common. */
    private record Axes(String parameter, String metric, String unit) {}

    /** A benchmark whatever the parameter's value. The rest is its other labels and its variant. */
    private record Curve(String name, String rest, Object config) {}

    private record Line(Curve curve, NavigableMap<Double, Benchmark> points) {}

    private ScalingCards() {}

    public static Block of(List<Benchmark> benchmarks) {
        Map<Axes, Map<Curve, NavigableMap<Double, Benchmark>>> found = new LinkedHashMap<>();
        for (Benchmark benchmark : benchmarks) {
            benchmark.id().labels().forEach((parameter, value) -> {
                if (benchmark.isOk()
                        && !benchmark.metrics().isEmpty()
                        && NUMBER.matcher(value).matches()) {
                    Unit unit = Member.alone(benchmark).metric().unit();
                    Axes axes = new Axes(parameter, benchmark.mainMetric(), unit.symbol());
                    found.computeIfAbsent(axes, absent -> new LinkedHashMap<>())
                            .computeIfAbsent(curve(benchmark.id(), parameter), absent -> new TreeMap<>())
                            .putIfAbsent(ProjectionField.quantity(value), benchmark);
                }
            });
        }
        List<Card> cards = new ArrayList<>();
        found.forEach((axes, curves) -> {
            List<Line> lines = curves.entrySet().stream()
                    // A parameter that is 0 or 1 is a switch.
                    .filter(entry -> entry.getValue().size() > (entry.getValue().containsKey(0.0) ? 2 : 1))
                    .map(entry -> new Line(entry.getKey(), entry.getValue()))
                    .toList();
            Stream<Benchmark> firsts =
                    lines.stream().map(line -> line.points().firstEntry().getValue());
            boolean oneChart = Chart.batches(lines).size() == 1
                    && firsts.map(MatrixCell::of).allMatch(Optional::isEmpty);
            lines.stream()
                    .collect(groupingBy(
                            line -> oneChart ? "" : line.curve().name(), LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .forEach(related -> Chart.batches(related).forEach(batch -> cards.add(card(axes, batch))));
        });
        return CardList.of(cards);
    }

    private static Curve curve(Identity id, String parameter) {
        Map<String, String> others = new LinkedHashMap<>(id.labels());
        String value = others.remove(parameter);
        String template = id.template();
        List<String> rest = new ArrayList<>();
        String name;
        if (template == null) {
            name = id.name()
                    .replaceFirst("/" + Pattern.quote(parameter) + "[=:]" + Pattern.quote(String.valueOf(value)), "");
        } else {
            name = BenchmarkNames.withoutMethod(id, Identity.fill(template, others));
            others.forEach((key, other) -> rest.add(template.contains("{" + key + "}") ? "" : key + "=" + other));
        }
        rest.add(id.isOwnVariant() ? "" : id.variant());
        rest.removeIf(String::isEmpty);
        return new Curve(name, String.join(", ", rest), id.key().getLast());
    }

    private static Card card(Axes axes, List<Line> lines) {
        boolean oneName =
                lines.stream().map(line -> line.curve().name()).distinct().count() == 1;
        NavigableMap<Double, String> values = new TreeMap<>();
        lines.forEach(line -> line.points()
                .forEach((x, benchmark) ->
                        values.put(x, requireNonNull(benchmark.id().labels().get(axes.parameter())))));
        List<Chart.Series> series = new ArrayList<>();
        String least = values.firstEntry().getValue();
        String most = values.lastEntry().getValue();
        Table table = new Table();
        for (Line line : lines) {
            List<Chart.Point> points = new ArrayList<>();
            line.points().forEach((x, benchmark) -> points.add(point(x, benchmark)));
            Curve curve = line.curve();
            String name =
                    curve.rest().isEmpty() ? curve.name() : oneName ? curve.rest() : curve.name() + ", " + curve.rest();
            Benchmark first = line.points().firstEntry().getValue();
            table.row(axes.metric(), Card.tagged(name, first))
                    .put(axes.parameter() + "=" + least, median(line.points().get(values.firstKey())))
                    .put(axes.parameter() + "=" + most, median(line.points().get(values.lastKey())));
            series.add(new Chart.Series(series.size(), points));
        }
        double evenStep = (values.lastKey() - values.firstKey()) / (values.size() - 1);
        double firstStep = requireNonNull(values.higherKey(values.firstKey())) - values.firstKey();
        boolean logX = values.firstKey() > 0 && firstStep < evenStep / 2;
        Chart.Axis y = Chart.Axis.over(axes.unit(), series);
        Chart chart = new Chart(
                "scaling",
                axes.metric() + " over " + axes.parameter(),
                "Each mark is a median, and its line runs from p25 to p75."
                        + (logX && y.log() ? " Both axes are logarithmic." : ""),
                new Chart.Axis("", values.firstKey(), values.lastKey(), logX),
                new Chart.Axis(y.unit(), y.low(), y.high(), y.log() && logX),
                series);
        String title = oneName ? lines.getFirst().curve().name() : Numbers.count(lines.size(), "curve");
        String brief = axes.parameter() + " from " + least + " to " + most;
        return new Card(title, brief, table, List.of(chart), new Table(), List.of());
    }

    private static Chart.Point point(double x, Benchmark benchmark) {
        Member member = Member.alone(benchmark);
        Summary summary = member.summary();
        return summary == null ? new Chart.Point(x, member.metric().median()) : new Chart.Point(x, summary);
    }

    /** The points of a curve differ too much to share a scale. */
    private static String median(@Nullable Benchmark benchmark) {
        return benchmark == null ? "" : FigureColumn.MEDIAN.of(Member.alone(benchmark));
    }
}
