package dev.tare.engine.command;

import static dev.tare.core.experiment.Settings.EXPECT_OUTPUT;
import static dev.tare.core.experiment.Settings.IGNORE_FAILURE;
import static dev.tare.core.experiment.Settings.INPUT;
import static dev.tare.core.experiment.Settings.METRIC;
import static dev.tare.core.experiment.Settings.NO_SHELL;
import static dev.tare.core.experiment.Settings.SAME_OUTPUT;
import static dev.tare.core.experiment.Settings.SHELL;
import static dev.tare.core.experiment.Settings.TIMEOUT;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.file.OutputFile;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.UsageException;
import dev.tare.process.command.HarnessReader;
import dev.tare.process.command.Job;
import dev.tare.process.command.OutputCheck;
import dev.tare.process.command.RunSettings;
import dev.tare.process.command.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** What an experiment says for all its commands alike: their shell, their input, and what counts as a failure. */
final class CommandConditions {
    private static final int FILE_TYPE = 0xf000;
    private static final int FIFO = 0x1000;

    private final Experiment experiment;
    private final String input;

    CommandConditions(Experiment experiment) {
        this.experiment = experiment;
        input = requireNonNullElse(experiment.find(INPUT), "null");
    }

    Shell shell(List<Job> jobs) {
        boolean noShell = experiment.get(NO_SHELL);
        String shell = experiment.find(SHELL);
        if (noShell && shell != null) {
            throw new UsageException("-N cannot be combined with --shell");
        }
        if (noShell || shell != null) {
            return Shell.named(requireNonNullElse(shell, "none"));
        }
        return Shell.neededBy(jobs.stream().map(Job::line).toList());
    }

    boolean checksOutput() {
        return experiment.has(SAME_OUTPUT, EXPECT_OUTPUT);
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
        OutputCheck same = experiment.get(SAME_OUTPUT) ? new OutputCheck(null) : null;
        Map<Path, OutputCheck> expected = new HashMap<>();
        return job -> new RunSettings(
                chosen,
                file,
                experiment.find(TIMEOUT),
                accepted,
                expectedOutput(job)
                        .map(path -> expected.computeIfAbsent(path, any -> expect(path, job)))
                        .orElse(same),
                harness,
                experiment.get(METRIC).contains(Metric.CPU_TIME));
    }

    private Optional<Path> expectedOutput(Job job) {
        return Optional.ofNullable(experiment.find(EXPECT_OUTPUT))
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
        String ignored = experiment.find(IGNORE_FAILURE);
        if (ignored == null) {
            return code -> code == 0;
        }
        if (ignored.isEmpty() || ignored.equals("all-non-zero")) {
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
}
