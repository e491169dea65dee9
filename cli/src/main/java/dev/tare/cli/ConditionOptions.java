package dev.tare.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.file.OutputFile;
import dev.tare.core.model.Identity;
import dev.tare.core.model.UsageException;
import dev.tare.process.command.HarnessReader;
import dev.tare.process.command.Job;
import dev.tare.process.command.OutputCheck;
import dev.tare.process.command.RunSettings;
import dev.tare.process.command.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Stack;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** How to run: the options that are the same for every command. */
@HelpSection(HelpSection.Heading.HOW)
final class ConditionOptions {
    private static final String ANY_STATUS = "all-non-zero";
    private static final int FILE_TYPE = 0xf000;
    private static final int FIFO = 0x1000;

    @Option(
            names = {"-S", "--shell"},
            paramLabel = "SHELL",
            description =
                    "A shell with its options, default or none. Without this, /bin/sh is used only if a command needs it.")
    @Nullable
    String shell;

    @Option(names = "-N", description = "The same as --shell=none.")
    boolean noShell;

    @Option(names = "--input", paramLabel = "FILE", description = "Standard input for every run (default: null).")
    String input = "null";

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "End a run that takes longer, with all that it started; the command has then failed.")
    @Nullable
    Duration timeout;

    @Option(
            names = {"-i", "--ignore-failure"},
            arity = "0..1",
            paramLabel = "CODES",
            preprocessor = OnlyAfterEquals.class,
            description = "Time commands that end with a non-zero status, or with one of these, such as -i=1,2.")
    @Nullable
    String ignored;

    @Option(
            names = "--same-output",
            description = "Before timing, exclude commands whose output differs from the baseline's.")
    boolean sameOutput;

    @Option(
            names = "--expect-output",
            paramLabel = "FILE",
            description = "Before timing, exclude commands whose output differs from this file. Takes {VAR}.")
    @Nullable
    String expectedOutput;

    Shell shell(List<Job> jobs) {
        if (noShell && shell != null) {
            throw new UsageException("-N cannot be combined with --shell");
        }
        if (noShell || shell != null) {
            return Shell.named(requireNonNullElse(shell, "none"));
        }
        return Shell.neededBy(jobs.stream().map(Job::line).toList());
    }

    boolean checksOutput() {
        return sameOutput || expectedOutput != null;
    }

    /** The files that are read, and so must not be written. */
    Set<Path> inputs(List<Job> jobs) {
        Set<Path> inputs = new HashSet<>();
        if (!input.equals("null")) {
            inputs.add(Path.of(input));
        }
        jobs.forEach(job -> expectedOutput(job).ifPresent(inputs::add));
        return inputs;
    }

    /** The conditions of each job of a set that is compared. Unless files say otherwise, all must print the same. */
    Function<Job, RunSettings> forSet(Shell chosen, @Nullable HarnessReader harness) {
        Path file = input();
        IntPredicate accepted = accepted();
        OutputCheck same = sameOutput ? new OutputCheck(null) : null;
        Map<Path, OutputCheck> expected = new HashMap<>();
        return job -> new RunSettings(
                chosen,
                file,
                timeout,
                accepted,
                expectedOutput(job)
                        .map(path -> expected.computeIfAbsent(path, any -> expect(path, job)))
                        .orElse(same),
                harness);
    }

    private Optional<Path> expectedOutput(Job job) {
        return Optional.ofNullable(expectedOutput)
                .map(template -> Path.of(Identity.fill(template, job.identity().labels())));
    }

    private static OutputCheck expect(Path file, Job job) {
        if (job.setup() == null && (!Files.isReadable(file) || Files.isDirectory(file))) {
            throw new UsageException("cannot read --expect-output " + file + ": no such file");
        }
        // A hook that writes the file does so on its side.
        return new OutputCheck(
                job.setup() != null && !Files.exists(file) ? job.folder().resolve(file) : file);
    }

    private @Nullable Path input() {
        if (input.equals("null")) {
            return null;
        }
        Path file = Path.of(input);
        try {
            if (((int) Files.getAttribute(file, "unix:mode") & FILE_TYPE) == FIFO) {
                throw new UsageException(
                        "--input " + file + " is a pipe, which only the first run could read",
                        "save it to a file first");
            }
            if (Files.isDirectory(file)) {
                throw new UsageException("--input " + file + " is a folder");
            }
            Files.newInputStream(file).close();
        } catch (IOException e) {
            throw new UsageException("cannot read --input " + file + ": " + OutputFile.describe(e));
        }
        return file;
    }

    private IntPredicate accepted() {
        if (ignored == null) {
            return code -> code == 0;
        }
        if (ignored.isEmpty() || ignored.equals(ANY_STATUS)) {
            return code -> true;
        }
        Set<Integer> codes = new HashSet<>(Set.of(0));
        for (String code : ignored.split(",", -1)) {
            if (!code.strip().matches("\\d{1,3}")) {
                throw new UsageException("--ignore-failure needs exit statuses such as 1,2, not '" + ignored + "'");
            }
            codes.add(Integer.valueOf(code.strip()));
        }
        return codes::contains;
    }

    /** In {@code -i false}, "false" is a command and not the option's value. */
    static final class OnlyAfterEquals implements CommandLine.IParameterPreprocessor {
        @Override
        public boolean preprocess(
                Stack<String> arguments, CommandSpec command, ArgSpec option, Map<String, Object> info) {
            if (!"=".equals(info.get("separator"))) {
                arguments.push(ANY_STATUS);
            }
            return false;
        }
    }
}
