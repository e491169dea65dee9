package dev.tare.cli;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.experiment.Settings.Style;
import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.ShellLine;
import dev.tare.engine.RunContext;
import dev.tare.engine.RunOutcome;
import dev.tare.evidence.bundle.Bundle;
import dev.tare.evidence.bundle.BundleFinding;
import dev.tare.evidence.bundle.Verification;
import dev.tare.report.Screen;
import dev.tare.report.TerminalReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code tare evidence}. */
@Command(
        name = "evidence",
        footer = {"", "Examples:", "  tare evidence record", "  tare evidence verify benchmark-results/*"},
        description = "Record figures for a clean commit so that others can check them, or check such a record.",
        subcommands = {EvidenceCommand.Recording.class, EvidenceCommand.Verifying.class})
final class EvidenceCommand {
    /** {@code tare evidence record}. */
    @Command(
            name = "record",
            description =
                    "Build and measure tare.toml in a fresh checkout of HEAD, into benchmark-results/. It commits nothing.")
    static final class Recording extends ExperimentCommand {
        @Mixin
        DocumentOptions documents = new DocumentOptions();

        Recording() {
            super(ExperimentKind.EVIDENCE);
        }

        @Override
        SaveOptions saving() {
            SaveOptions save = new SaveOptions();
            save.documents = documents;
            return save;
        }

        /** The bundle holds the result, so nothing else is saved unless there is no bundle. */
        @Override
        int publish(RunOutcome measured, RunContext context, Publisher publisher, Console console) throws IOException {
            Result result = measured.result();
            if (measured.files().isEmpty()) {

                return super.publish(measured, context, publisher, console);
            }
            int status = publisher.publish(new RunOutcome(result, true, List.of()), null);
            String folder = measured.files().getFirst().toString();
            String commit = requireNonNull(
                    requireNonNull(result.environment().checkout()).commit());
            console.stream(publisher.people)
                    .print("\nCommit the evidence, and nothing else, with:\n  "
                            + ShellLine.of(List.of("git", "add", "--force", "--", folder)) + " && "
                            + ShellLine.of(List.of(
                                    "git",
                                    "commit",
                                    "-m",
                                    "Record benchmark evidence for " + Bundle.shortId(commit),
                                    "--",
                                    folder))
                            + "\n" + folder + "\n");
            return status;
        }
    }

    /** {@code tare evidence verify}. */
    @Command(
            name = "verify",
            description =
                    "Recompute a record's figures from its samples, and check it against its commit. Exits with 1 if anything is amiss.")
    static final class Verifying implements Cli.Subcommand {
        @Parameters(paramLabel = "DIR", arity = "1..*", description = "A folder that 'tare evidence record' wrote.")
        List<Path> folders = new ArrayList<>();

        @Override
        public int run(List<String> commandLine, Console console) throws IOException {
            Screen screen = console.screen(Console.OUT, Style.AUTO);
            List<Path> named =
                    folders.stream().map(console.workspace().folder()::resolve).toList();
            // A shell's * also finds the index that people keep beside their folders.
            List<Path> given = named.stream().allMatch(Files::isRegularFile)
                    ? named
                    : named.stream().filter(not(Files::isRegularFile)).toList();
            boolean allHold = true;
            int refused = 0;
            for (Path folder : given) {
                try {
                    allHold &= show(
                            folder,
                            new Verification(folder).run(console.workspace().absolute()),
                            screen,
                            console);
                } catch (UsageException noBundle) {
                    console.error(String.valueOf(noBundle.getMessage()), noBundle.hint());
                    refused++;
                }
            }
            if (refused == given.size()) {
                return ExitStatus.USAGE;
            }
            console.out()
                    .print(screen.wrap(
                            "This cannot prove that the samples were really measured. Only repeating the run can.",
                            ""));
            return !allHold ? ExitStatus.FAILED : refused > 0 ? ExitStatus.USAGE : ExitStatus.MEASURED;
        }

        /** Returns whether there is no fault. */
        private static boolean show(Path folder, List<BundleFinding> findings, Screen screen, Console console) {
            findings.forEach(finding -> console.out()
                    .print(
                            switch (finding.kind()) {
                                case OK -> TerminalReport.labelled(screen, Screen.Ink.GREEN, "ok", finding.text());
                                case NOTE -> TerminalReport.labelled(screen, Screen.Ink.YELLOW, "note", finding.text());
                                case FAULT -> TerminalReport.labelled(screen, Screen.Ink.RED, "fault", finding.text());
                            }));
            boolean holds = findings.stream().noneMatch(finding -> finding.kind() == BundleFinding.Kind.FAULT);
            String verdict = holds ? "Verified:" : "Not verified:";
            console.out()
                    .print(screen.wrap(
                                    screen.paint(Screen.Ink.BOLD, verdict) + " " + Escapes.line(folder.toString()),
                                    "  ")
                            + "\n");
            return holds;
        }
    }
}
