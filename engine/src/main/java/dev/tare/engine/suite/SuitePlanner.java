package dev.tare.engine.suite;

import static dev.tare.core.experiment.Settings.AGAINST;
import static dev.tare.core.experiment.Settings.NAMES;
import static dev.tare.core.experiment.Settings.PIN;
import static dev.tare.core.experiment.Settings.SMOKE;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.model.UsageException;
import dev.tare.evidence.suite.Declaration;
import dev.tare.evidence.suite.EarlierGates;
import dev.tare.evidence.suite.GateBaseline;
import dev.tare.evidence.suite.PlannedEntry;
import dev.tare.evidence.suite.SuiteFile;
import dev.tare.evidence.suite.SuitePlan;
import dev.tare.process.git.GitHistory;
import dev.tare.process.git.GitRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides which declared benchmarks a suite runs, and against what. */
final class SuitePlanner {
    private SuitePlanner() {}

    static SuitePlan plan(Experiment suite, SuiteFile file, Path folder) throws IOException {
        List<String> names = suite.get(NAMES);
        List<String> against = suite.get(AGAINST);
        List<Declaration> chosen = file.select(names);
        if (suite.get(SMOKE)) {
            if (suite.has(AGAINST, PIN)) {
                throw new UsageException("--smoke compares nothing, so it cannot be combined with --against or --pin");
            }
            return SuitePlan.of(chosen.stream().map(PlannedEntry::smoke).toList());
        }
        if (!against.isEmpty()) {
            against.forEach(GitRepository.around(folder)::resolve);
        }
        Map<String, List<String>> pinned = new HashMap<>();
        for (String pin : suite.get(PIN)) {
            String name = pin.substring(0, Math.max(0, pin.lastIndexOf('=')));
            if (!against.isEmpty()
                    || chosen.stream()
                            .noneMatch(entry -> entry.name().equals(name)
                                    && entry.experiment().has(AGAINST))) {
                throw new UsageException(
                        "--pin " + pin + " names no benchmark that runs against revisions of its own",
                        "write --pin NAME=COMMIT, and leave out --against");
            }
            pinned.put(
                    name,
                    Stream.of(pin.substring(name.length() + 1).split(",", -1))
                            .map(GitRepository.around(folder)::resolve)
                            .toList());
        }
        List<PlannedEntry> steps = chosen.stream()
                .map(entry -> PlannedEntry.measuring(entry, pinned.getOrDefault(entry.name(), against)))
                .toList();
        GitRepository repository;
        try {
            repository = GitRepository.around(folder);
        } catch (UsageException noRepository) {
            return SuitePlan.of(steps);
        }
        GitHistory history = new GitHistory(repository);
        String path =
                repository.root().relativize(folder.resolve(SuiteFile.NAME)).toString();
        List<GateBaseline> baselines = against.isEmpty()
                ? declaredBaselines(file, history, pinned)
                : List.of(GateBaseline.given(against.getFirst(), repository.resolve(against.getFirst())));
        return new EarlierGates(baselines, history, path).plan(file, names, steps);
    }

    private static List<GateBaseline> declaredBaselines(
            SuiteFile file, GitHistory history, Map<String, List<String>> pinned) {
        List<GateBaseline> baselines = new ArrayList<>(GateBaseline.declared(
                file,
                history,
                entry -> Optional.ofNullable(pinned.get(entry.name()))
                        .map(List::getFirst)
                        .or(() -> GateBaseline.nameIn(entry).flatMap(history::resolve))));
        GateBaseline.head(history).ifPresent(baselines::add);
        return baselines;
    }
}
