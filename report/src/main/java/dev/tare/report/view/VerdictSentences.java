package dev.tare.report.view;

import static dev.tare.report.document.Inline.text;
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
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import dev.tare.report.document.Block;
import dev.tare.report.document.Highlight;
import dev.tare.report.document.Inline;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A result's comparisons in plain words. */
public final class VerdictSentences {
    private final Result result;
    private final BenchmarkNames names;

    public VerdictSentences(Result result) {
        this.result = result;
        this.names = new BenchmarkNames(result);
    }

    /** The verdict in a word, such as "faster". */
    public static String word(Comparison comparison) {
        boolean speed =
                comparison.metric().equals(Metric.TIME) || comparison.metric().equals(Metric.THROUGHPUT);
        boolean changed = comparison.evidence().doubt() == Comparison.Doubt.NO_DIRECTION;
        return switch (comparison.verdict()) {
            case BETTER -> speed ? "faster" : "better";
            case WORSE -> speed ? "slower" : "worse";
            case SAME, MIXED, INCONCLUSIVE -> changed ? "changed" : Figures.word(comparison.verdict());
        };
    }

    /** False for a ratio that only describes the samples. */
    public static boolean seeksVerdict(Comparison comparison) {
        return comparison.evidence().doubt() != Comparison.Doubt.DESCRIPTIVE;
    }

    /** A sentence for each verdict that no table of a matrix or of UI phases gives already. */
    public Block.Items all() {
        List<Inline> sentences = result.comparisons().stream()
                .filter(comparison -> !PhaseMetrics.isPhase(benchmark(comparison.baseline())))
                .map(this::of)
                .filter(sentence -> !sentence.isEmpty())
                .toList();
        return new Block.Items(Inline.EMPTY, sentences);
    }

    /** Empty where no verdict was sought, and for a lesser metric that a table shows well enough. */
    public Inline of(Comparison comparison) {
        Benchmark baseline = benchmark(comparison.baseline());
        if (!seeksVerdict(comparison)
                || (!comparison.metric().equals(Metric.TIME)
                        && MatrixCell.of(baseline).isPresent())) {
            return Inline.EMPTY;
        }
        Identity id = baseline.id();
        boolean alone = id.isOwnVariant()
                || (id.command() != null
                        && result.benchmarks().stream()
                                .allMatch(other -> other.id().key().equals(id.key())));
        String prefix = (alone ? "" : prefix(id)) + (result.rule().statistic() == Statistic.P95 ? "At p95: " : "");
        if (comparison.metric().equals(Metric.TIME) && comparison.change().isRatio()) {
            return text(prefix).plus(ofTime(comparison));
        }
        return comparison.verdict() == Verdict.SAME
                        && baseline.time() != null
                        && result.rule().metrics().isEmpty()
                ? Inline.EMPTY
                : text(prefix).plus(ofOther(comparison));
    }

    /** Methods that are compared with each other are named in the sentence, so the prefix leaves them out. */
    private String prefix(Identity id) {
        String name = names.withoutVariant(id);
        String method = "." + id.variant();
        return (id.name().endsWith(method) ? name.replaceFirst(Pattern.quote(method) + "(?=/|$)", "") : name) + ": ";
    }

    private Inline ofOther(Comparison comparison) {
        Metric before = metric(comparison.baseline(), comparison.metric());
        Metric after = metric(comparison.candidate(), comparison.metric());
        Scale scale = Scale.of(before.unit(), before.median() == 0 ? after.median() : before.median());
        Comparison.Doubt doubt = comparison.evidence().doubt();
        String verdict = doubt == Comparison.Doubt.NO_DIRECTION
                ? "changed, but nothing says which way is better"
                : Figures.word(comparison.verdict());
        String value =
                comparison.metric().equals(Metric.ALLOCS) ? scale.number(after.median()) : scale.format(after.median());
        Interval interval = comparison.change().interval();
        boolean hasRange = comparison.change().isRatio() && interval != null && interval.halfWidth() > 0;
        return text(comparison.metric() + " is " + value + " in " + name(comparison.candidate()) + " against "
                        + scale.number(before.median()) + " in " + name(comparison.baseline()) + ": ")
                .plus(highlighted(verdict, comparison))
                .plus((hasRange ? details(comparison) : "") + ".");
    }

    private Inline ofTime(Comparison comparison) {
        String candidate = name(comparison.candidate());
        String baseline = name(comparison.baseline());
        double ratio = comparison.change().estimate();
        return switch (comparison.verdict()) {
            case BETTER, WORSE -> {
                Interval interval = requireNonNull(comparison.change().interval());
                String range = ratio > 1
                        ? size(interval.low(), ratio) + " to " + size(interval.high(), ratio)
                        : size(interval.high(), ratio) + " to " + size(interval.low(), ratio);
                yield text(candidate + " is ")
                        .plus(highlighted(size(ratio, ratio) + (ratio > 1 ? " slower" : " faster"), comparison))
                        .plus(" than " + baseline + details(comparison, range) + ".");
            }
            case SAME ->
                text(candidate + " takes ")
                        .plus(highlighted("the same time", comparison))
                        .plus(" as " + baseline + ", to within "
                                + Numbers.percent(result.rule().threshold()) + details(comparison) + ".");
            case MIXED ->
                highlighted("Mixed:", comparison)
                        .plus(" " + typicalAndTotal(comparison) + ", because of rare slow runs" + details(comparison)
                                + ".");
            case INCONCLUSIVE ->
                highlighted("Inconclusive:", comparison).plus(" " + doubt(comparison) + "." + remedy(comparison));
        };
    }

    private static Inline highlighted(String words, Comparison comparison) {
        return text(words).highlighted(Highlight.of(comparison.verdict()));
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
        if (more == null && comparison.paired().doubt() == Comparison.Doubt.WIDE_INTERVAL) {
            return " Have the harness print more digits.";
        }
        if (more == null) {
            return " Reset what they share with --prepare. Or let tare add untimed runs, which --runs, --max-runs and HYPERFINE_ITERATION rule out.";
        }
        Measurement measurement = requireNonNull(result.measurement());
        double perRound = measurement.seconds() / measurement.rounds().size();
        if (benchmark(comparison.baseline()).id().command() != null) {
            // A round of the two compared commands, with its share of what hooks and tare itself took.
            double timed = result.benchmarks().stream()
                    .flatMap(benchmark -> Stream.ofNullable(benchmark.time()))
                    .mapToDouble(time -> time.summary().mean() * time.size())
                    .sum();
            double pair = metric(comparison.baseline(), Metric.TIME).summary().mean()
                    + metric(comparison.candidate(), Metric.TIME).summary().mean();
            perRound = pair * measurement.seconds() / timed;
        }
        return " About " + Numbers.count(more, "more round") + " (" + Figures.roughly(more * perRound)
                + ") might settle it.";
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
        return Figures.readsAsFactor(headline)
                ? Figures.factor(Math.max(ratio, 1 / ratio))
                : Numbers.fixed(100 * Math.abs(ratio - 1), decimals()) + "%";
    }

    private String change(double ratio) {
        return Numbers.signedPercent(ratio - 1, ratio >= 2 ? 0 : decimals());
    }

    private int decimals() {
        return result.rule().threshold() < 0.01 ? 2 : 1;
    }

    private String name(int benchmark) {
        return "'" + benchmark(benchmark).id().variant() + "'";
    }

    private Benchmark benchmark(int index) {
        return result.benchmarks().get(index);
    }

    private Metric metric(int benchmark, String name) {
        return requireNonNull(benchmark(benchmark).metrics().get(name));
    }
}
