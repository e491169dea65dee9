package dev.tare.engine.suite;

import static dev.tare.core.experiment.Settings.ARGS;
import static dev.tare.core.experiment.Settings.BIN;
import static dev.tare.core.experiment.Settings.CLASSPATH;
import static dev.tare.core.experiment.Settings.CLEANUP;
import static dev.tare.core.experiment.Settings.COMMANDS;
import static dev.tare.core.experiment.Settings.CONCLUDE;
import static dev.tare.core.experiment.Settings.EXPECT_OUTPUT;
import static dev.tare.core.experiment.Settings.INPUT;
import static dev.tare.core.experiment.Settings.INPUTS;
import static dev.tare.core.experiment.Settings.PARAMETER_LIST;
import static dev.tare.core.experiment.Settings.PARAMETER_SCAN;
import static dev.tare.core.experiment.Settings.PREPARE;
import static dev.tare.core.experiment.Settings.REFERENCE;
import static dev.tare.core.experiment.Settings.SETUP;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.ShellLine;
import dev.tare.evidence.suite.PlannedEntry;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.files.ReferencedFiles;
import dev.tare.process.launch.UserEnvironment;
import dev.tare.process.revision.FreshCheckout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Makes sure that a step runs the commit's own code, and notes the hashes and toolchain of what it ran. */
final class CheckoutCode {
    private final PlannedEntry step;
    private final Path folder;
    private final ProcessRunner runner;
    private final Map<String, String> before;

    /** What is measured, and the data that it is given. */
    private final ReferencedFiles measured;

    /** What builds and prepares it. */
    private final ReferencedFiles supporting;

    /** To be made between the build and the run. Throws {@link UsageException} for code from elsewhere. */
    CheckoutCode(PlannedEntry step, FreshCheckout fresh, ProcessRunner runner) throws IOException {
        this.step = step;
        this.folder = fresh.folder();
        this.runner = runner;
        Experiment declared = step.declared().experiment();
        List<String> lines = new ArrayList<>(declared.wordsOf(REFERENCE, COMMANDS));
        if (declared.has(BIN, ARGS)) {
            lines.add(ShellLine.of(declared.wordsOf(BIN, ARGS)));
        }
        measured = ReferencedFiles.of(
                lines,
                declared.wordsOf(INPUT, EXPECT_OUTPUT, CLASSPATH, INPUTS),
                step.declared().variables());
        supporting = ReferencedFiles.of(
                Stream.concat(step.build().stream(), declared.wordsOf(SETUP, PREPARE, CONCLUDE, CLEANUP).stream())
                        .toList(),
                List.of(),
                step.declared().variables());
        // A tool that compares revisions observes what they run.
        if (!step.declared().allowShared() && !step.isBuiltByTool()) {
            fresh.refuseWorkingTree(measured);
            fresh.refuseWorkingTree(supporting);
            fresh.refuseInstalled(measured);
        }
        before = measured.hashes(folder);
    }

    /** Hooks make and change files too, and only the result has the commands with their parameters filled in. */
    Map<String, String> after(Result result) throws IOException {
        Map<String, String> facts = new LinkedHashMap<>();
        Set<String> programs = new TreeSet<>(measured.programsByName());
        programs.addAll(supporting.programsByName());
        facts.putAll(ToolVersions.ofToolchain(programs, step.declared().variables(), folder, runner));

        BuildVariables.find(UserEnvironment.variables(), step.build(), folder)
                .forEach((name, value) -> facts.put(Source.VARIABLE + name, value));
        Map<String, String> after = measured.hashes(folder);
        if (step.experiment().has(PARAMETER_LIST, PARAMETER_SCAN)) {
            List<String> lines = result.benchmarks().stream()
                    .flatMap(benchmark -> Stream.ofNullable(benchmark.id().command()))
                    .distinct()
                    .toList();
            after.putAll(ReferencedFiles.of(lines, List.of(), step.declared().variables())
                    .hashes(folder));
        }
        before.forEach((word, hash) -> facts.put(Source.SHA256 + word, hash));
        after.forEach((word, hash) -> {
            if (!hash.equals(before.get(word))) {
                facts.put(Source.SHA256 + word + (before.containsKey(word) ? " afterwards" : ""), hash);
            }
        });
        return facts;
    }
}
