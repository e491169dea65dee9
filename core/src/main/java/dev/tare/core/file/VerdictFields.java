package dev.tare.core.file;

import static dev.tare.core.file.Codec.COUNT;
import static dev.tare.core.file.Codec.FLAG;
import static dev.tare.core.file.Codec.INTEGER;
import static dev.tare.core.file.Codec.KEY;
import static dev.tare.core.file.Codec.NUMBER;
import static dev.tare.core.file.Codec.TEXT;
import static dev.tare.core.file.Codec.TEXTS;
import static dev.tare.core.file.Codec.VERBATIM;
import static dev.tare.core.file.Codec.object;
import static dev.tare.core.file.Codec.oneOf;
import static dev.tare.core.file.Codec.plain;
import static dev.tare.core.file.Codec.within;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.Change;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Verdict;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a result file says was concluded. */
final class VerdictFields {
    private enum Stopping {
        ANYTIME,
        FIXED
    }

    private static final Codec<Statistic> STATISTIC = oneOf(Statistic.values());
    private static final Codec<Gate.Standing> STANDING = oneOf(Gate.Standing.values());
    private static final Codec<Verdict> VERDICT = oneOf(Verdict.values());
    private static final Codec<Comparison.Doubt> DOUBT = oneOf(Comparison.Doubt.values());

    private static final Codec<String> COMMIT = plain(json -> {
        if (!json.text().matches("\\p{XDigit}{40,64}")) {
            throw json.isNot("the full id of a commit");
        }
        return json.text();
    });

    static final Codec<Gate> GATE = object(fields -> {
        double limit = fields.get("fail_if_slower", Gate::limit, NUMBER);
        Statistic statistic = fields.getOr("statistic", Gate::statistic, STATISTIC, Statistic.MEDIAN);
        fields.derived("status", Gate::standing);
        boolean applied = fields.unless("applied", Gate::applied, FLAG, true);
        return new Gate(
                limit,
                statistic,
                fields.get(
                        "checks",
                        Gate::checks,
                        Codec.<Gate.Check>object(check -> new Gate.Check(
                                        check.get("name", Gate.Check::name, TEXT),
                                        check.get("status", Gate.Check::standing, STANDING),
                                        check.get("reason", Gate.Check::reason, TEXT)))
                                .list()),
                applied,
                fields.unless("metrics", Gate::metrics, VERBATIM.list(), List.of()));
    });

    static final Codec<Claim> CLAIM = object(fields -> new Claim(
            fields.include(
                    Claim::terms,
                    terms -> new Claim.Terms(
                            terms.get("contract", Claim.Terms::contract, TEXT),
                            terms.get("workload", Claim.Terms::workload, TEXT),
                            terms.get("factor", Claim.Terms::factor, NUMBER),
                            terms.get("against", Claim.Terms::against, TEXTS))),
            fields.nullable("ratio", Claim::ratio, NUMBER),
            fields.get("status", claim -> claim.holds() ? Gate.Standing.PASSED : Gate.Standing.FAILED, STANDING)
                    == Gate.Standing.PASSED,
            fields.get("reason", Claim::reason, TEXT)));

    static final Codec<Bisection> BISECTION = object(fields -> {
        fields.derived(
                "first_slow",
                search ->
                        search.suspects().size() == 1 ? search.suspects().get(0).id() : null);
        List<String> ids = fields.get(
                "suspects",
                search -> search.suspects().stream().map(Bisection.Commit::id).toList(),
                COMMIT.list());
        List<String> subjects = fields.get(
                "suspect_subjects",
                search -> search.suspects().stream()
                        .map(Bisection.Commit::subject)
                        .toList(),
                TEXTS);
        return new Bisection(
                IntStream.range(0, ids.size())
                        .mapToObj(i -> new Bisection.Commit(ids.get(i), i < subjects.size() ? subjects.get(i) : ""))
                        .toList(),
                fields.get(
                        "steps",
                        Bisection::steps,
                        Codec.<Bisection.Step>object(step -> new Bisection.Step(
                                        step.include(
                                                Bisection.Step::commit,
                                                commit -> new Bisection.Commit(
                                                        commit.get("commit", Bisection.Commit::id, COMMIT),
                                                        commit.getOr("subject", Bisection.Commit::subject, TEXT, ""))),
                                        step.get("finding", Bisection.Step::finding, oneOf(Bisection.Finding.values())),
                                        step.get("detail", Bisection.Step::detail, TEXT)))
                                .list()));
    });

    private VerdictFields() {}

    static Rule rule(Fields<Rule> fields) {
        Codec<Double> chance = plain(json -> {
            if (json.number() <= 0 || json.number() >= 1) {
                throw json.isNot("between 0 and 1");
            }
            return json.number();
        });
        return new Rule(
                fields.getOr("alpha", Rule::alpha, chance, Rule.DEFAULT_ALPHA),
                fields.getOr("threshold", Rule::threshold, NUMBER, Rule.DEFAULT_THRESHOLD),
                fields.getOr("alpha_shared_by", Rule::sharedBy, COUNT, 1),
                fields.getOr(
                                "interval",
                                rule -> rule.fixedCount() ? Stopping.FIXED : Stopping.ANYTIME,
                                oneOf(Stopping.values()),
                                Stopping.ANYTIME)
                        == Stopping.FIXED,
                fields.getOr("statistic", Rule::statistic, STATISTIC, Statistic.MEDIAN),
                fields.optional("fail_if_slower", Rule::limit, NUMBER),
                fields.unless("judged_metrics", Rule::metrics, VERBATIM.list(), List.of()));
    }

    /** The first of the benchmarks has this index in the document. */
    static Codec<Comparison> comparison(List<Benchmark> benchmarks, int first) {
        Codec<Integer> index = within(first, first + benchmarks.size() - 1);
        Codec<Comparison> codec = object(fields -> {
            fields.derived("name", own -> benchmarks.get(own.candidate()).id().name());
            String metric = fields.get("metric", Comparison::metric, KEY);
            fields.derived(
                    "baseline", own -> benchmarks.get(own.baseline()).id().variant());
            fields.derived(
                    "candidate", own -> benchmarks.get(own.candidate()).id().variant());
            int baseline = fields.getOr("baseline_index", own -> first + own.baseline(), index, -1);
            int candidate = fields.getOr("candidate_index", own -> first + own.candidate(), index, -1);
            boolean isPaired = fields.get("paired", own -> own.evidence() instanceof Comparison.Paired, FLAG);
            Change change = fields.include(Comparison::change, VerdictFields::change);
            Verdict verdict = fields.get("verdict", Comparison::verdict, VERDICT);
            Comparison.Doubt given =
                    fields.optional("doubt", own -> own.evidence().doubt(), DOUBT);
            Comparison.Doubt doubt = given != null || verdict != Verdict.INCONCLUSIVE
                    ? given
                    : change.interval() == null ? Comparison.Doubt.TOO_FEW_ROUNDS : Comparison.Doubt.WIDE_INTERVAL;
            Comparison.Evidence evidence = isPaired
                    ? fields.include(Comparison::paired, inner -> paired(inner, doubt))
                    : fields.include(own -> (Comparison.Unpaired) own.evidence(), inner -> unpaired(inner, doubt));
            return new Comparison(baseline - first, candidate - first, metric, change, verdict, evidence);
        });
        return codec.readBy(json -> {
            Comparison read = codec.decoder().apply(json);
            return new Comparison(
                    side(json, "baseline", read.baseline(), benchmarks),
                    side(json, "candidate", read.candidate(), benchmarks),
                    read.metric(),
                    read.change(),
                    read.verdict(),
                    read.evidence());
        });
    }

    /** A document that another program wrote may give only a side's variant, and so no index. */
    private static int side(JsonValue comparison, String side, int given, List<Benchmark> benchmarks) {
        int index = given >= 0
                ? given
                : IntStream.range(0, benchmarks.size())
                        .filter(i -> {
                            Identity id = benchmarks.get(i).id();
                            return id.variant().equals(comparison.get(side).text())
                                    && (id.name().equals(comparison.get("name").text()) || id.isOwnVariant());
                        })
                        .findFirst()
                        .orElseThrow(() -> comparison.get(side).isNot("the variant of a benchmark"));
        if (!benchmarks
                .get(index)
                .metrics()
                .containsKey(comparison.get("metric").text())) {
            throw comparison.get("metric").isNot("a metric of its " + side);
        }
        return index;
    }

    /** A change that is no ratio has null under the ratio's keys. A figure that is not finite is written as null too. */
    private static Change change(Fields<Change> fields) {
        List.of("ratio", "low", "high").forEach(key -> fields.derived(key, any -> null));
        boolean isRatio =
                fields.optional("difference", change -> change.isRatio() ? null : change.estimate(), NUMBER) == null;
        String prefix = isRatio ? "" : "difference_";
        double estimate = fields.getOr(isRatio ? "ratio" : "difference", Change::estimate, NUMBER, Double.NaN);
        Double low = fields.nullable(
                prefix + "low",
                change -> change.interval() == null ? null : change.interval().low(),
                NUMBER);
        Double high = fields.nullable(
                prefix + "high",
                change -> change.interval() == null ? null : change.interval().high(),
                NUMBER);
        return new Change(
                isRatio,
                estimate,
                low == null && high == null
                        ? null
                        : new Interval(
                                requireNonNullElse(low, Double.NEGATIVE_INFINITY),
                                requireNonNullElse(high, Double.POSITIVE_INFINITY)));
    }

    private static Comparison.Paired paired(Fields<Comparison.Paired> fields, Comparison.@Nullable Doubt doubt) {
        return new Comparison.Paired(
                fields.get("rounds", Comparison.Paired::rounds, INTEGER),
                fields.nullable("total_ratio", Comparison.Paired::totalRatio, NUMBER),
                fields.nullable("p95_ratio", Comparison.Paired::p95Ratio, NUMBER),
                fields.getOr("unseen_stall", Comparison.Paired::unseenStall, INTEGER, 0),
                fields.optional("carry_over", Comparison.Paired::carryOver, NUMBER),
                doubt,
                fields.optional("more_rounds", Comparison.Paired::moreRounds, INTEGER),
                fields.optional("gate", Comparison.Paired::standing, STANDING));
    }

    private static Comparison.Unpaired unpaired(Fields<Comparison.Unpaired> fields, Comparison.@Nullable Doubt doubt) {
        fields.derived("rounds", any -> null);
        Double p = fields.nullable("p", Comparison.Unpaired::p, NUMBER);
        List<Integer> counts =
                fields.get("n", own -> List.of(own.baselineCount(), own.candidateCount()), INTEGER.list());
        return new Comparison.Unpaired(
                p,
                counts.isEmpty() ? 0 : counts.get(0),
                counts.size() < 2 ? 0 : counts.get(1),
                fields.unless("all_equal", Comparison.Unpaired::allEqual, FLAG, false),
                doubt);
    }
}
