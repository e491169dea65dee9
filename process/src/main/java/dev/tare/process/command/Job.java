package dev.tare.process.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Identity;
import dev.tare.process.launch.OutputTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One command to measure, with its parameters filled in.
 *
 * @param variables added to the environment of the command and its hooks
 * @param output where standard output goes; if it is inherited, error output and the hooks' output are shown too
 * @param place where it and its hooks run; null for tare's own folder
 */
public record Job(
        Identity identity,
        String line,
        Map<String, String> variables,
        @Nullable Hook setup,
        @Nullable Hook prepare,
        @Nullable Hook conclude,
        @Nullable Hook cleanup,
        OutputTarget output,
        @Nullable Location place) {

    /** The folder of one side of a comparison, and the variables that have their own value there. */
    public record Location(Path folder, Map<String, String> variables) {}

    private static final int LARGEST_SCRIPT = 100_000;

    public Path folder() {
        return requireNonNullElse(otherFolder(), Path.of(""));
    }

    /** A copy of this job that runs on one side of a comparison. */
    public Job in(Path folder, String variant, Map<String, String> own) {
        return new Job(
                identity.withVariant(variant),
                line,
                variables,
                setup,
                prepare,
                conclude,
                cleanup,
                output,
                new Location(folder, own));
    }

    /** All that is added to the environment of the command and its hooks. */
    public Map<String, String> environment() {
        Map<String, String> all = new HashMap<>(variables);
        all.putAll(place == null ? Map.of() : place.variables());
        return all;
    }

    public List<Hook> hooks() {
        return Stream.of(setup, prepare, conclude, cleanup)
                .flatMap(Stream::ofNullable)
                .toList();
    }

    /** The folder that the job runs in, or null if that is tare's own working folder. */
    @Nullable
    Path otherFolder() {
        return place == null ? null : place.folder();
    }

    /** Whether the job uses the iteration number, so that each run has its own work and cannot be repeated. */
    public boolean usesIteration() {
        return Stream.of(line, prepare == null ? "" : prepare.line(), conclude == null ? "" : conclude.line())
                .anyMatch(text -> text.contains(ProcessRunner.ITERATION)
                        || Stream.of(text.split("[\\s'\";|&()]+", -1)).anyMatch(Job::isScriptThatUsesIteration));
    }

    private static boolean isScriptThatUsesIteration(String word) {
        try {
            Path file = Path.of(word);
            return Files.isRegularFile(file)
                    && Files.size(file) <= LARGEST_SCRIPT
                    && new String(Files.readAllBytes(file), ISO_8859_1).contains(ProcessRunner.ITERATION);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Whether two jobs can share rounds. Jobs that need different states would be timed in each other's state. */
    public boolean sharesFixtureWith(Job other) {
        return Objects.equals(setup, other.setup)
                && Objects.equals(cleanup, other.cleanup)
                && ((setup == null && cleanup == null) || variables.equals(other.variables));
    }
}
