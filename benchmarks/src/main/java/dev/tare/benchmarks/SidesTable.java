package dev.tare.benchmarks;

import dev.tare.core.text.Numbers;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Prints the trials of {@link Sides}. */
final class SidesTable {
    private static final Set<String> DIFFERENCES = Set.of("better", "worse", "mixed");

    private SidesTable() {}

    /** The three runs of tare in one repository. */
    record Trial(Outcome unchanged, Outcome gated, Outcome planted) {}

    static void header() {
        Lab.header(
                "Project",
                "Unchanged, called better, worse or mixed",
                "5% gate: status 0",
                "Status 3",
                "Status 4",
                "10% slower, called worse",
                "Median ratio",
                "Median, s",
                "Failed runs");
    }

    static void row(String name, List<Trial> trials) {
        String ofAll = " of " + trials.size();
        Lab.row(
                name,
                count(trials, trial -> DIFFERENCES.contains(trial.unchanged().verdict())) + ofAll,
                count(trials, trial -> trial.gated().status() == 0),
                count(trials, trial -> trial.gated().status() == 3),
                count(trials, trial -> trial.gated().status() == 4),
                count(trials, trial -> trial.planted().verdict().equals("worse")) + ofAll,
                plantedMedian(trials, Outcome::ratio, 3),
                plantedMedian(trials, Outcome::seconds, 1),
                count(
                        trials.stream()
                                .flatMap(trial -> Stream.of(trial.unchanged(), trial.gated(), trial.planted()))
                                .toList(),
                        Outcome::failed));
    }

    private static <T> String count(List<T> items, Predicate<T> counted) {
        return Long.toString(items.stream().filter(counted).count());
    }

    private static String plantedMedian(List<Trial> trials, ToDoubleFunction<Outcome> figure, int decimals) {
        double[] values = trials.stream()
                .map(Trial::planted)
                .filter(outcome -> !outcome.failed())
                .mapToDouble(figure)
                .toArray();
        return values.length == 0 ? "n/a" : Numbers.fixed(Lab.median(values), decimals);
    }
}
