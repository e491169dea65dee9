package dev.tare.core.judge;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Claim;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Unit;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Checks a claim from the samples alone. It takes the author's slow quartile and the rival's quick one, so it errs
 * against the author.
 */
public final class Claims {
    private Claims() {}

    public static Claim judge(Claim.Terms terms, List<Benchmark> benchmarks) {
        List<MatrixCell> row = benchmarks.stream()
                .flatMap(benchmark -> MatrixCell.of(benchmark).stream())
                .filter(cell -> cell.contract().equals(terms.contract())
                        && cell.workload().equals(terms.workload()))
                .toList();
        Optional<MatrixCell> own = row.stream().filter(MatrixCell::isOwn).findFirst();
        if (own.isEmpty() || terms.against().isEmpty()) {
            return missing(terms, own.isEmpty() ? "its row was not measured" : "it has no competitor");
        }
        List<MatrixCell> needed = new ArrayList<>(List.of(own.get()));
        for (String name : terms.against()) {
            Optional<MatrixCell> rival = row.stream()
                    .filter(cell -> cell.implementation().equals(name))
                    .findFirst();
            if (rival.isEmpty()) {
                return missing(terms, "'" + name + "' was not measured");
            }
            needed.add(rival.get());
        }
        for (MatrixCell cell : needed) {
            if (cell.times().isEmpty()) {
                return missing(
                        terms,
                        "'" + cell.implementation() + "' has no times"
                                + (cell.benchmark().isOk()
                                        ? ""
                                        : ": " + cell.benchmark().reason()));
            }
        }
        MatrixCell fastest = Collections.min(
                needed.subList(1, needed.size()),
                Comparator.comparingDouble(cell -> cell.times().orElseThrow().p25()));
        double theirs = fastest.times().orElseThrow().p25();
        double ours = own.get().times().orElseThrow().p75();
        Scale scale = Scale.of(Unit.SECONDS, Math.min(ours, theirs));
        double ratio = theirs / ours;
        boolean holds = ratio >= terms.factor();
        // Rounded away from the factor's side, so that 1.999 is never shown as a failing 2.00.
        double shown = (holds ? Math.max(terms.factor(), Math.rint(ratio * 100) / 100) : Math.floor(ratio * 100) / 100);
        return new Claim(
                terms,
                ratio,
                holds,
                "p25 of '" + fastest.implementation() + "' " + scale.format(theirs) + " / p75 of '"
                        + own.get().implementation() + "' " + scale.format(ours) + " = " + Numbers.fixed(shown, 2)
                        + (holds ? ", at least " : ", less than ") + Numbers.plain(terms.factor()));
    }

    private static Claim missing(Claim.Terms terms, String what) {
        return new Claim(terms, null, false, what);
    }
}
