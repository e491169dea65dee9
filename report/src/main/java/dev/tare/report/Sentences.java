package dev.tare.report;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Verdict;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** A comparison of times in plain words. */
public final class Sentences {
    private final Result result;
    private final Screen screen;
    private final Names names;

    public Sentences(Result result, Screen screen) {
        this.result = result;
        this.screen = screen;
        this.names = new Names(result);
    }

    /** One for each verdict that no table of a matrix or of UI phases gives already. */
    public List<String> all() {
        return result.comparisons().stream()
                .filter(comparison -> !PhaseMetrics.isPhase(result.benchmarks().get(comparison.baseline())))
                .map(this::of)
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    /** Empty where no verdict was sought, and for a lesser metric that a table shows well enough. */
    public String of(Comparison comparison) {
        Benchmark baseline = result.benchmarks().get(comparison.baseline());
        if (comparison.evidence().doubt() == Comparison.Doubt.DESCRIPTIVE
                || (!comparison.metric().equals(Metric.TIME)
                        && MatrixCell.of(baseline).isPresent())) {
            return "";
        }
        Identity id = baseline.id();
        boolean alone = id.isOwnVariant()
                || (id.command() != null
                        && result.benchmarks().stream()
                                .allMatch(other -> other.id().key().equals(id.key())));
        String prefix = (alone ? "" : prefix(id)) + (result.rule().statistic() == Statistic.P95 ? "At p95: " : "");
        if (comparison.metric().equals(Metric.TIME) && comparison.change().isRatio()) {
            return prefix + ofTime(comparison);
        }
        return comparison.verdict() == Verdict.SAME && baseline.time() != null ? "" : prefix + ofOther(comparison);
    }

    /**
     * Methods that are compared with each other are named in the sentence, so only their class and parameters go before
     * it.
     */
    private String prefix(Identity id) {
        String name = names.full(id);
        return (id.name().endsWith("." + id.variant())
                        ? name.replaceFirst("\\." + Pattern.quote(id.variant()) + "(?=/|$)", "")
                        : name)
                + ": ";
    }

    private String ofOther(Comparison comparison) {
        Metric before = requireNonNull(
                result.benchmarks().get(comparison.baseline()).metrics().get(comparison.metric()));
        Metric after = requireNonNull(
                result.benchmarks().get(comparison.candidate()).metrics().get(comparison.metric()));
        Scale scale = Scale.of(before.unit(), before.median() == 0 ? after.median() : before.median());
        Comparison.Doubt doubt = comparison.evidence().doubt();
        String verdict = doubt == Comparison.Doubt.NO_DIRECTION
                ? "changed, but nothing says which way is better"
                : comparison.verdict().name().toLowerCase(Locale.ROOT);
        return Escapes.line(comparison.metric() + " is "
                        + (comparison.metric().equals(Metric.ALLOCS)
                                ? scale.number(after.median())
                                : scale.format(after.median()).strip()))
                + " in " + name(comparison.candidate()) + " against "
                + scale.number(before.median()) + " in " + name(comparison.baseline()) + ": "
                + screen.paint(
                        comparison.verdict() == Verdict.WORSE
                                ? Screen.Ink.RED
                                : comparison.verdict() == Verdict.BETTER ? Screen.Ink.GREEN : Screen.Ink.YELLOW,
                        verdict)
                + (comparison.change().isRatio()
                                && comparison.change().interval() != null
                                && comparison.change().interval().halfWidth() > 0
                        ? details(comparison)
                        : "")
                + ".";
    }

    private String ofTime(Comparison comparison) {
        String candidate = name(comparison.candidate());
        String baseline = name(comparison.baseline());
        double ratio = comparison.change().estimate();
        return switch (comparison.verdict()) {
            case BETTER, WORSE -> {
                Screen.Ink ink = comparison.verdict() == Verdict.BETTER ? Screen.Ink.GREEN : Screen.Ink.RED;
                Interval interval = requireNonNull(comparison.change().interval());
                String range = ratio > 1
                        ? size(interval.low(), ratio) + " to " + size(interval.high(), ratio)
                        : size(interval.high(), ratio) + " to " + size(interval.low(), ratio);
                yield candidate + " is " + screen.paint(ink, size(ratio, ratio) + (ratio > 1 ? " slower" : " faster"))
                        + " than " + baseline + details(comparison, range) + ".";
            }
            case SAME ->
                candidate + " takes " + screen.paint(Screen.Ink.CYAN, "the same time") + " as " + baseline
                        + ", to within " + Numbers.percent(result.rule().threshold())
                        + details(comparison) + ".";
            case MIXED ->
                screen.paint(Screen.Ink.YELLOW, "Mixed:") + " " + typicalAndTotal(comparison)
                        + ", because of rare slow runs" + details(comparison) + ".";
            case INCONCLUSIVE ->
                screen.paint(Screen.Ink.YELLOW, "Inconclusive:") + " " + doubt(comparison) + "." + remedy(comparison);
        };
    }

    /** A short duration such as "12 s" or "3 min". */
    public static String roughly(double seconds) {
        if (seconds < 100) {
            return Numbers.fixed(Math.max(0.1, seconds), seconds < 10 ? 1 : 0) + " s";
        }
        return seconds < 6000 ? Numbers.fixed(seconds / 60, 0) + " min" : Numbers.fixed(seconds / 3600, 1) + " h";
    }

    private String doubt(Comparison comparison) {
        String candidate = name(comparison.candidate());
        String baseline = name(comparison.baseline());
        return switch (requireNonNull(comparison.evidence().doubt())) {
            case TOO_FEW_ROUNDS ->
                Numbers.count(comparison.paired().rounds(), "round") + " cannot tell whether " + candidate
                        + " is faster or slower than " + baseline;
            case WIDE_INTERVAL ->
                "it is not yet known whether " + candidate + " is faster or slower than " + baseline
                        + details(comparison);
            case TOTALS_DISAGREE ->
                typicalAndTotal(comparison) + ", which may be noise or rare slow runs" + details(comparison);
            case DESCRIPTIVE -> "no verdict was sought on " + candidate + " against " + baseline;
            case NO_DIRECTION ->
                "nothing says whether more " + comparison.metric() + " is better" + details(comparison);
            case CARRY_OVER ->
                "runs were slower straight after their rival, by enough to change the verdict on " + candidate
                        + " against " + baseline;
        };
    }

    private String remedy(Comparison comparison) {
        Integer more = comparison.paired().moreRounds();
        if (more == null) {
            return " Reset what they share with --prepare. Or let tare add untimed runs, which --runs, --max-runs and HYPERFINE_ITERATION rule out.";
        }
        Measurement measurement = requireNonNull(result.measurement());
        double perRound = measurement.seconds() / measurement.rounds().size();
        if (result.benchmarks().get(comparison.baseline()).id().command() != null) {
            // A round of these two, with its share of what hooks and tare itself took.
            double timed = result.benchmarks().stream()
                    .map(Benchmark::time)
                    .filter(Objects::nonNull)
                    .mapToDouble(time -> requireNonNull(time).summary().mean() * time.size())
                    .sum();
            perRound = (mean(comparison.baseline()) + mean(comparison.candidate())) * measurement.seconds() / timed;
        }
        return " About " + Numbers.count(more, "more round") + " (" + roughly(more * perRound) + ") might settle it.";
    }

    private String typicalAndTotal(Comparison comparison) {
        return name(comparison.candidate()) + " takes "
                + moreOrLess(comparison.change().estimate()) + " time than " + name(comparison.baseline())
                + " in a typical run, but "
                + moreOrLess(requireNonNull(comparison.paired().totalRatio())) + " in total";
    }

    private String moreOrLess(double ratio) {
        return change(ratio).substring(1) + (ratio < 1 ? " less" : " more");
    }

    private String details(Comparison comparison) {
        Interval interval = requireNonNull(comparison.change().interval());
        return details(comparison, change(interval.low()) + " to " + change(interval.high()));
    }

    private String details(Comparison comparison, String range) {
        Double p95 = comparison.paired().p95Ratio();
        return " (" + Numbers.plain(Math.floor(1000 * (1 - result.rule().alpha()) + 1e-9) / 10) + "% interval " + range
                + (p95 == null ? "" : "; p95 " + change(p95)) + ")";
    }

    /** The size of a ratio without its direction, as a factor when the headline figure is one. */
    private String size(double ratio, double headline) {
        if (headline >= 2 || headline <= 0.5) {
            double factor = Math.max(ratio, 1 / ratio);
            return Numbers.fixed(factor, factor < 10 ? 2 : factor < 100 ? 1 : 0) + "×";
        }
        return Numbers.fixed(100 * Math.abs(ratio - 1), decimals()) + "%";
    }

    private String change(double ratio) {
        return Numbers.signedPercent(ratio - 1, ratio >= 2 ? 0 : decimals());
    }

    private int decimals() {
        return result.rule().threshold() < 0.01 ? 2 : 1;
    }

    private String name(int benchmark) {
        return "'" + Escapes.line(result.benchmarks().get(benchmark).id().variant()) + "'";
    }

    private double mean(int benchmark) {
        return requireNonNull(result.benchmarks().get(benchmark).time())
                .summary()
                .mean();
    }
}
