package dev.tare.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.experiment.Settings.Style;
import dev.tare.core.host.Machines;
import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Numbers;
import dev.tare.engine.RunContext;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.host.CpuSettings;
import dev.tare.process.host.HostFinding;
import dev.tare.process.host.LoadMeter;
import dev.tare.process.host.OtherProcesses;
import dev.tare.process.host.SelfComparison;
import dev.tare.process.host.SystemFiles;
import dev.tare.process.launch.Launcher;
import dev.tare.report.Screen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;

/** {@code tare doctor}. */
@Command(
        name = "doctor",
        description = "Say in a few seconds how good this machine is for measuring. It changes nothing.")
final class DoctorCommand implements Cli.Subcommand {
    private static final String INDENT = " ".repeat(9);

    @Override
    public int run(List<String> commandLine, Console console) {
        Screen screen = console.screen(Console.OUT, Style.AUTO);
        Environment.Machine machine = Machines.describe();
        console.out()
                .println(screen.wrap(
                        Escapes.line(requireNonNullElse(machine.cpu(), machine.architecture()) + ", "
                                + Numbers.count(machine.cores(), "core") + ", " + machine.os()),
                        ""));

        SystemFiles files = new SystemFiles(Path.of("/"));
        ProcessRunner runner = new ProcessRunner(Launcher.best(), console.cancellation());
        OtherProcesses activity = new OtherProcesses(files);
        LoadMeter meter = new LoadMeter();
        Result measured;
        try (LiveProgress progress = new LiveProgress(console, Style.BASIC, Console.OUT, false)) {
            measured = SelfComparison.measure(runner, RunContext.randomSeed(), progress);
        }
        List<String> caveats = runner.finish();
        if (console.cancellation().isRequested()) {
            return ExitStatus.FAILED;
        }
        List<HostFinding> findings = new ArrayList<>(activity.findings(
                meter.read().orElse(null),
                machine.cores(),
                requireNonNull(measured.measurement()).seconds()));
        boolean busy = findings.stream().anyMatch(finding -> finding.level() == HostFinding.Level.WARN);
        findings.addAll(new CpuSettings(files).findings());
        HostFinding smallest = SelfComparison.judge(measured);
        findings.add(smallest);

        findings.forEach(finding -> console.out().print(text(finding, screen)));
        caveats.forEach(caveat -> console.note(Console.OUT, caveat));
        console.out().print("\n" + screen.wrap(conclusion(smallest.level(), busy), ""));
        return measured.benchmarks().stream().allMatch(Benchmark::isOk) ? ExitStatus.MEASURED : ExitStatus.FAILED;
    }

    private static String text(HostFinding finding, Screen screen) {
        String level = finding.level().name().toLowerCase(Locale.ROOT);
        Screen.Ink ink = switch (finding.level()) {
            case OK -> Screen.Ink.GREEN;
            case UNKNOWN -> Screen.Ink.DIM;
            case WARN -> Screen.Ink.YELLOW;
        };
        return screen.wrap(
                        screen.paint(ink, level) + INDENT.substring(level.length())
                                + screen.paint(Screen.Ink.BOLD, finding.topic() + ":") + " "
                                + Escapes.line(finding.seen()),
                        INDENT)
                + (finding.advice().isEmpty() ? "" : screen.wrap(INDENT + finding.advice(), INDENT));
    }

    /**
     * The conclusion rests on the self-comparison alone. That uses one core and little memory, so on a busy machine it
     * can look good while a real job would be disturbed.
     */
    static String conclusion(HostFinding.Level level, boolean busy) {
        String threshold = Numbers.percent(Rule.DEFAULT_THRESHOLD);
        return switch (level) {
            case OK ->
                busy
                        ? "Busy right now: a small loop still shows a change of " + threshold
                                + ", but a job that needs several cores, memory or the disk will feel the other work."
                        : "Good for measuring right now: a few seconds can find a change of " + threshold + ".";
            case WARN ->
                "Noisy right now: verdicts stay valid, but a change of " + threshold + " takes longer to find.";
            case UNKNOWN -> "The noise could not be measured.";
        };
    }
}
