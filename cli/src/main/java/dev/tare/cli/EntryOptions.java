package dev.tare.cli;

import dev.tare.core.model.UsageException;
import dev.tare.evidence.suite.Baseline;
import dev.tare.evidence.suite.Declaration;
import dev.tare.evidence.suite.EarlierGates;
import dev.tare.evidence.suite.Step;
import dev.tare.evidence.suite.SuiteFile;
import dev.tare.evidence.suite.SuitePlan;
import dev.tare.evidence.suite.Tools;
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
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which declared benchmarks to run, and against what. */
@HelpSection(HelpSection.Heading.REVISIONS)
final class EntryOptions {
    @Parameters(paramLabel = "NAME", description = "The benchmarks of tare.toml to run (default: all).")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--against",
            paramLabel = "REVISION",
            description =
                    "Compare each benchmark with this git revision, in place of any that it declares. Repeatable.")
    List<String> against = new ArrayList<>();

    @Option(
            names = "--pin",
            paramLabel = "NAME=COMMIT",
            description =
                    "Use this commit for the revision that one benchmark declares; separate several with commas. Repeatable.")
    List<String> pins = new ArrayList<>();

    SuitePlan plan(SuiteFile file, Path folder, Tools tools) throws IOException {
        List<Declaration> chosen = file.select(names);
        if (!against.isEmpty()) {
            against.forEach(GitRepository.around(folder)::resolve);
        }
        Map<String, List<String>> pinned = new HashMap<>();
        for (String pin : pins) {
            String name = pin.substring(0, Math.max(0, pin.lastIndexOf('=')));
            if (!against.isEmpty()
                    || chosen.stream().noneMatch(entry -> entry.name().equals(name) && entry.has("against"))) {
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
        List<Step> steps = chosen.stream()
                .map(entry -> Step.measuring(entry, pinned.getOrDefault(entry.name(), against), tools))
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
        List<Baseline> baselines = against.isEmpty()
                ? declaredBaselines(file, history, pinned)
                : List.of(Baseline.given(against.getFirst(), repository.resolve(against.getFirst())));
        return new EarlierGates(baselines, history, path, tools).plan(file, names, steps);
    }

    private static List<Baseline> declaredBaselines(
            SuiteFile file, GitHistory history, Map<String, List<String>> pinned) {
        List<Baseline> baselines = new ArrayList<>(Baseline.declared(
                file,
                history,
                entry -> Optional.ofNullable(pinned.get(entry.name()))
                        .map(List::getFirst)
                        .or(() -> Baseline.nameIn(entry).flatMap(history::resolve))));
        Baseline.head(history).ifPresent(baselines::add);
        return baselines;
    }
}
