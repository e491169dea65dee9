package dev.tare.formats.read;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.Change;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Comparison.Doubt;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Verdict;
import java.util.List;
import java.util.stream.IntStream;

/** What a result file says was concluded. */
final class VerdictFields {
    private enum Stopping {
        ANYTIME,
        FIXED
    }

    private VerdictFields() {}

    static Rule rule(JsonField field, List<Gate> gates) {
        double alpha = field.get("alpha").or(Rule.DEFAULT_ALPHA, JsonField::number);
        if (alpha <= 0 || alpha >= 1) {
            throw field.get("alpha").isNot("between 0 and 1");
        }
        return new Rule(
                alpha,
                field.get("threshold").or(Rule.DEFAULT_THRESHOLD, JsonField::number),
                field.get("alpha_shared_by").or(1, count -> count.within(0, Integer.MAX_VALUE)),
                field.get("interval").or(Stopping.ANYTIME, word -> word.oneOf(Stopping.values())) == Stopping.FIXED,
                statistic(field),
                field.has("fail_if_slower") || gates.isEmpty()
                        ? field.get("fail_if_slower").ifPresent(JsonField::number)
                        : Double.valueOf(gates.getFirst().limit()));
    }

    static Gate gate(JsonField field) {
        return new Gate(
                field.get("fail_if_slower").number(),
                statistic(field),
                field.get("checks")
                        .list(check -> new Gate.Check(
                                check.get("name").text(),
                                standing(check.get("status")),
                                check.get("reason").text())),
                field.get("applied").or(true, JsonField::isTrue));
    }

    static Claim claim(JsonField field) {
        return new Claim(
                new Claim.Terms(
                        field.get("contract").text(),
                        field.get("workload").text(),
                        field.get("factor").number(),
                        field.get("against").list(JsonField::text)),
                field.get("ratio").ifPresent(JsonField::number),
                standing(field.get("status")) == Gate.Standing.PASSED,
                field.get("reason").text());
    }

    /** The first of the benchmarks has this index in the document. */
    static Comparison comparison(JsonField field, List<Benchmark> benchmarks, int first) {
        Verdict verdict = field.get("verdict").oneOf(Verdict.values());
        Change change = change(field);
        Doubt doubt = field.get("doubt").ifPresent(word -> word.oneOf(Doubt.values()));
        if (doubt == null && verdict == Verdict.INCONCLUSIVE) {
            doubt = change.interval() == null ? Doubt.TOO_FEW_ROUNDS : Doubt.WIDE_INTERVAL;
        }
        Comparison.Evidence evidence = field.get("paired").isTrue()
                ? new Comparison.Paired(
                        field.get("rounds").integer(),
                        field.get("total_ratio").ifPresent(JsonField::number),
                        field.get("p95_ratio").ifPresent(JsonField::number),
                        field.get("unseen_stall").or(0, JsonField::integer),
                        field.get("carry_over").ifPresent(JsonField::number),
                        doubt,
                        field.get("more_rounds").ifPresent(JsonField::integer),
                        field.get("gate").ifPresent(VerdictFields::standing))
                : new Comparison.Unpaired(
                        field.get("p").ifPresent(JsonField::number),
                        field.get("n").item(0).or(0, JsonField::integer),
                        field.get("n").item(1).or(0, JsonField::integer),
                        field.get("all_equal").isTrue(),
                        doubt);
        return new Comparison(
                side(field, "baseline", benchmarks, first),
                side(field, "candidate", benchmarks, first),
                field.get("metric").text(),
                change,
                verdict,
                evidence);
    }

    static Bisection bisection(JsonField field) {
        List<String> suspects = field.get("suspects").list(JsonField::text);
        return new Bisection(
                IntStream.range(0, suspects.size())
                        .mapToObj(i -> commit(
                                field.get("suspects").item(i),
                                field.get("suspect_subjects").item(i)))
                        .toList(),
                field.get("steps")
                        .list(step -> new Bisection.Step(
                                commit(step.get("commit"), step.get("subject")),
                                step.get("finding").oneOf(Bisection.Finding.values()),
                                step.get("detail").text())));
    }

    private static Bisection.Commit commit(JsonField id, JsonField subject) {
        if (!id.text().matches("\\p{XDigit}{40,64}")) {
            throw id.isNot("the full id of a commit");
        }
        return new Bisection.Commit(id.text(), subject.or("", JsonField::text));
    }

    /** An end that is infinite was written as null. */
    private static Change change(JsonField field) {
        boolean isRatio = !field.has("difference");
        JsonField low = field.get(isRatio ? "low" : "difference_low");
        JsonField high = field.get(isRatio ? "high" : "difference_high");
        return new Change(
                isRatio,
                field.get(isRatio ? "ratio" : "difference").or(Double.NaN, JsonField::number),
                low.exists() || high.exists()
                        ? new Interval(
                                low.or(Double.NEGATIVE_INFINITY, JsonField::number),
                                high.or(Double.POSITIVE_INFINITY, JsonField::number))
                        : null);
    }

    /** A document that another program wrote may give only the variant. */
    private static int side(JsonField comparison, String side, List<Benchmark> benchmarks, int first) {
        JsonField given = comparison.get(side + "_index");
        int index = given.exists()
                ? given.within(first, first + benchmarks.size() - 1) - first
                : byVariant(comparison.get(side), comparison.get("name").text(), benchmarks);
        if (!benchmarks
                .get(index)
                .metrics()
                .containsKey(comparison.get("metric").text())) {
            throw comparison.get("metric").isNot("a metric of its " + side);
        }
        return index;
    }

    private static int byVariant(JsonField variant, String name, List<Benchmark> benchmarks) {
        for (int i = 0; i < benchmarks.size(); i++) {
            Identity id = benchmarks.get(i).id();
            if (id.variant().equals(variant.text()) && (id.name().equals(name) || id.isOwnVariant())) {
                return i;
            }
        }
        throw variant.isNot("the variant of a benchmark");
    }

    private static Statistic statistic(JsonField field) {
        return field.get("statistic").or(Statistic.MEDIAN, word -> word.oneOf(Statistic.values()));
    }

    private static Gate.Standing standing(JsonField word) {
        return word.oneOf(Gate.Standing.values());
    }
}
