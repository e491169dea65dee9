package dev.tare.cli;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import dev.tare.core.file.Artifacts;
import dev.tare.core.file.OutputFile;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Result;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.ShellLine;
import dev.tare.evidence.bundle.Bundle;
import dev.tare.evidence.bundle.BundleFinding;
import dev.tare.evidence.bundle.CleanCommit;
import dev.tare.evidence.bundle.Verification;
import dev.tare.evidence.suite.SuiteFile;
import dev.tare.evidence.suite.SuitePlan;
import dev.tare.evidence.suite.Tools;
import dev.tare.process.launch.Launcher;
import dev.tare.process.revision.FreshCheckout;
import dev.tare.report.Screen;
import dev.tare.report.TerminalReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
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
    static final class Recording implements Tare.Subcommand {
        @Mixin
        EntryOptions entries = new EntryOptions();

        @Mixin
        DocumentOptions documents = new DocumentOptions();

        @Override
        public int run(List<String> arguments, Console console) throws IOException {
            Tools tools = new SuiteTools();
            Path here = Path.of("").toAbsolutePath();
            Path file = SuiteFile.find(here);
            Path project = requireNonNull(file.getParent());
            CleanCommit origin = CleanCommit.of(file, tools);
            SuitePlan plan = entries.plan(origin.declarations(), project, tools);
            Function<List<Suite.Entry>, Suite.Binding> binding = origin.bind(entries.names, entries.against);
            Bundle.checkWritable(project);

            Recorder recorder = new Recorder(console, new Environment.Checkout(origin.commit(), false));
            SuiteSession session = new SuiteSession(console, Launcher.best(), recorder, tools, documents, file);
            try (Artifacts artifacts = SaveOptions.claim(null, recorder.began(), "evidence");
                    FreshCheckout fresh = open(origin, console)) {
                console.err().println("measuring " + Bundle.shortId(origin.commit()) + " in a fresh checkout");

                Result result = session.run(
                        new SuiteSession.Work(
                                plan,
                                fresh.folder(),
                                false,
                                fresh,
                                binding,
                                origin.declarations().versions()),
                        arguments,
                        artifacts);
                if (requireNonNull(result.suite()).binding() == null) {
                    console.error("an interrupted run is no evidence, so only its result is kept", null);
                    return session.output.save(result, artifacts, () -> {});
                }
                String folder = here.relativize(Bundle.write(result, project)).toString();
                int status = session.output.conclude(result);
                console.stream(session.output.people)
                        .print("\nCommit the evidence, and nothing else, with:\n  "
                                + ShellLine.of(List.of("git", "add", "--force", "--", folder)) + " && "
                                + ShellLine.of(List.of(
                                        "git",
                                        "commit",
                                        "-m",
                                        "Record benchmark evidence for " + Bundle.shortId(origin.commit()),
                                        "--",
                                        folder))
                                + "\n" + folder + "\n");
                return status;
            }
        }

        private static FreshCheckout open(CleanCommit origin, Console console) {
            Path caches = BuildOptions.caches(console);
            try {
                return new FreshCheckout(origin.repository(), origin.commit(), caches);
            } catch (IOException e) {
                throw new UsageException(
                        "cannot make a checkout in " + caches + ": " + OutputFile.describe(e),
                        "choose another folder with XDG_CACHE_HOME");
            }
        }
    }

    /** {@code tare evidence verify}. */
    @Command(
            name = "verify",
            description =
                    "Recompute a record's figures from its samples, and check it against its commit. Exits with 1 if anything is amiss.")
    static final class Verifying implements Tare.Subcommand {
        @Parameters(paramLabel = "DIR", arity = "1..*", description = "A folder that 'tare evidence record' wrote.")
        List<Path> folders = new ArrayList<>();

        @Override
        public int run(List<String> arguments, Console console) throws IOException {
            Screen screen = console.screen(Console.OUT, Style.AUTO);
            Tools tools = new SuiteTools();
            // A shell's * also finds the index that people keep beside their folders.
            List<Path> given = folders.stream().allMatch(Files::isRegularFile)
                    ? folders
                    : folders.stream().filter(not(Files::isRegularFile)).toList();
            boolean allHold = true;
            int refused = 0;
            for (Path folder : given) {
                try {
                    allHold &= show(
                            folder,
                            new Verification(folder, tools, result -> ExitStatus.of(true, result)).run(),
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
                                case PARTLY ->
                                    TerminalReport.labelled(screen, Screen.Ink.YELLOW, "partly", finding.text());
                                case FAULT -> TerminalReport.labelled(screen, Screen.Ink.RED, "fault", finding.text());
                            }));
            List<BundleFinding.Kind> kinds =
                    findings.stream().map(BundleFinding::kind).toList();
            boolean holds = !kinds.contains(BundleFinding.Kind.FAULT);
            String verdict = !holds
                    ? "Not verified:"
                    : kinds.contains(BundleFinding.Kind.PARTLY) ? "Partly verified:" : "Verified:";
            console.out()
                    .print(screen.wrap(
                                    screen.paint(Screen.Ink.BOLD, verdict) + " " + Escapes.line(folder.toString()),
                                    "  ")
                            + "\n");
            return holds;
        }
    }
}
