package dev.tare.evidence.bundle;

import static dev.tare.core.experiment.Settings.AGAINST;
import static dev.tare.core.experiment.Settings.BASELINE;
import static dev.tare.core.experiment.Settings.COMMANDS;
import static dev.tare.core.experiment.Settings.PARSE;
import static dev.tare.core.experiment.Settings.PARSE_FILE;
import static dev.tare.core.experiment.Settings.REFERENCE;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.judge.AlphaSharing;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.evidence.suite.Privacy;
import dev.tare.process.command.EnvSetting;
import dev.tare.process.revision.Side;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Holds an entry's records against what its declaration implies, so that no edit beside the samples can change a verdict. */
final class DeclaredWorkCheck {
    private DeclaredWorkCheck() {}

    /** How the entry departs from its experiment, if it does. The measurement has its groups. */
    static Optional<String> departure(Result entry, Measurement measurement, Experiment declared) {
        if (measurement.subjects().isEmpty()) {
            return Optional.empty();
        }
        if (!entry.benchmarks().stream().allMatch(benchmark -> isOfKind(benchmark, declared))) {
            return Optional.of("has a benchmark of another kind than its tool measures");
        }
        if (entry.rule().sharedBy() > Math.max(1, AlphaSharing.most(measurement, entry.benchmarks(), entry.rule()))) {
            return Optional.of("shares alpha among more comparisons than it has");
        }
        List<String> sides = Stream.concat(declared.get(AGAINST).stream(), Stream.of(Side.WORKING_TREE))
                .toList();
        boolean inOrder = declared.kind() == ExperimentKind.RUN
                ? hasCommands(entry, measurement, declared, sides)
                : hasSides(entry, measurement, declared);
        return inOrder
                ? Optional.empty()
                : Optional.of("does not have the declared commands and sides, in their order");
    }

    private static boolean isOfKind(Benchmark benchmark, Experiment declared) {
        return switch (benchmark.id().kind()) {
            case JMH, MATRIX -> declared.kind() == ExperimentKind.JVM;
            case REPORTED -> declared.has(PARSE, PARSE_FILE);
            case COMMAND ->
                declared.kind() != ExperimentKind.JVM && !(benchmark.isOk() && declared.has(PARSE, PARSE_FILE));
        };
    }

    /** With revisions, each command has all the sides. Without, the first subject is the first command. */
    private static boolean hasCommands(Result entry, Measurement measurement, Experiment declared, List<String> sides) {
        List<String> variants = measurement.subjects();
        if (variants.size() < declared.wordsOf(REFERENCE, COMMANDS).size() * sides.size()) {
            return false;
        }
        if (sides.size() > 1) {
            return variants.size() % sides.size() == 0
                    && IntStream.range(0, variants.size())
                            .allMatch(i -> i % sides.size() == sides.size() - 1
                                    || couldBe(variants.get(i), sides.get(i % sides.size()), declared));
        }
        Identity first = entry.benchmarks().getFirst().id();
        return first.kind() != BenchmarkKind.COMMAND
                || couldBe(
                        String.valueOf(first.command()),
                        Identity.fill(declared.wordsOf(REFERENCE, COMMANDS).getFirst(), first.labels()),
                        declared);
    }

    /** The sides of {@code tare jvm} are its sources, whose commits are checked against the repository. */
    private static boolean hasSides(Result entry, Measurement measurement, Experiment declared) {
        List<String> sides = entry.sources().stream()
                .filter(Source::isJvm)
                .map(Source::label)
                .toList();
        return measurement.groups().stream()
                .filter(group -> group.members().size() > 1)
                .allMatch(group -> {
                    List<String> variants = group.members().stream()
                            .map(member -> measurement.subjects().get(member.subject()))
                            .toList();
                    String baseline = declared.find(BASELINE);
                    String method = entry.benchmarks()
                            .get(group.members().getFirst().benchmarks().getFirst())
                            .id()
                            .name();
                    return sides.size() > 1
                            ? sides.stream().filter(variants::contains).toList().equals(variants)
                            : baseline == null || ("." + method).endsWith("." + baseline);
                });
    }

    /** A measurement's names have the entry's own variables in place of their values. */
    private static boolean couldBe(String recorded, String expected, Experiment declared) {
        String restored = recorded;
        for (Map.Entry<String, String> variable :
                new TreeMap<>(EnvSetting.variables(declared)).descendingMap().entrySet()) {
            restored = restored.replace("$" + variable.getKey(), variable.getValue());
        }
        return Privacy.couldBe(recorded, expected) || Privacy.couldBe(restored, expected);
    }
}
