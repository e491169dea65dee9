package dev.tare.engine;

import static dev.tare.core.experiment.Settings.AGAINST;
import static dev.tare.core.experiment.Settings.BAD;
import static dev.tare.core.experiment.Settings.GOOD;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.file.Artifacts;
import dev.tare.core.file.OutputFile;
import dev.tare.core.file.Redaction;
import dev.tare.core.host.Git;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import dev.tare.evidence.suite.Privacy;
import dev.tare.evidence.suite.UserAccount;
import dev.tare.process.files.FilePaths;
import dev.tare.process.git.GitHistory;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the user works: a folder and an environment. It knows what of them must be kept out of a result. */
public final class Workspace {
    private final Path folder;
    private final Map<String, String> variables;

    /** What measured commands were given beside the user's environment. */
    private final List<Map<String, String>> given = new ArrayList<>();

    /** The folder is the empty path for that of this process, so that messages name files as the user did. */
    public Workspace(Path folder, Map<String, String> variables) {
        this.folder = folder;
        this.variables = variables;
    }

    public static String tareVersion() {
        return requireNonNullElse(Workspace.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    public Path folder() {
        return folder;
    }

    public Path absolute() {
        return folder.toAbsolutePath();
    }

    public Path resolve(String file) {
        return folder.resolve(file);
    }

    /** Empty where it is not set. */
    public String variable(String name) {
        return variables.getOrDefault(name, "");
    }

    public Path caches() {
        String xdg = variable("XDG_CACHE_HOME");
        return (xdg.startsWith("/") ? Path.of(xdg) : home().resolve(".cache")).resolve("tare");
    }

    /** Claims names for a run's files in the folder, or in the default one when it is null. */
    public Artifacts claim(@Nullable Path chosen, Instant now, String name) {
        Path actual = folder.resolve(requireNonNullElse(chosen, Artifacts.DEFAULT_FOLDER));
        try {
            return Artifacts.claim(actual, chosen == null, now, name);
        } catch (IOException e) {
            throw new UsageException(
                    "cannot save in " + actual + ": " + OutputFile.describe(e),
                    "choose another folder with --out, or use --no-save");
        }
    }

    /** For a result that was read, not measured, and so owes nothing to this machine or checkout. */
    public Environment environmentOfReading(List<String> commandLine) {
        return new Environment(
                Instant.now().truncatedTo(ChronoUnit.SECONDS),
                tareVersion(),
                redaction().apply(commandLine),
                null,
                null,
                null);
    }

    /** Any copies of the checkout are written as the checkout is. */
    public Redaction redaction(Path... copies) {
        Path here = absolute();
        Optional<Path> root = Git.root(here);
        // The shell's spelling of this folder may go through a link.
        Stream<Path> checkouts = Stream.of(here, Path.of(variable("PWD")))
                .filter(path -> path.isAbsolute() && FilePaths.real(path).equals(here))
                .flatMap(path -> Git.root(path).stream())
                .filter(top -> root.equals(Optional.of(FilePaths.real(top))));
        return new Redaction(
                Stream.concat(checkouts, Stream.of(copies)).map(Path::toString).toList(),
                home().isAbsolute()
                        ? List.of(home().toString(), FilePaths.real(home()).toString())
                        : List.of());
    }

    /** Has {@link #forSharing} hide the values of these variables too. */
    public void keepPrivate(Map<String, String> more) {
        given.add(more);
    }

    /** Without what {@code --env} gave the commands, for any file. A failed command's output goes too, as it may show part of that. */
    public Result forSaving(Result result) {
        return given.stream().allMatch(Map::isEmpty) ? result : ofGiven(result).apply(result);
    }

    /** For a page, a summary or a shard, which others read. A suite's result is fit for that already. */
    public Result forSharing(Result result) throws IOException {
        return result.suite() != null ? result : privacy(result).apply(result);
    }

    /** Also hides the user's names and environment, even where a shell has put a value of it into the command line. */
    public Privacy privacy(Result result) throws IOException {
        Experiment asked = result.environment().experiment();
        List<String> revisions = asked == null ? List.of() : asked.wordsOf(AGAINST, GOOD, BAD);
        return ofGiven(result).and(account(), isCommittedIn(absolute()).or(revisions::contains));
    }

    private Privacy ofGiven(Result result) {
        return Privacy.ofGiven(redaction(), given, result.environment().commandLine());
    }

    public UserAccount account() throws IOException {
        return UserAccount.here(variables);
    }

    /** Tells whether the repository's own files spell out a text, which is then no secret. */
    public static Predicate<String> isCommittedIn(Path folder) {
        return text -> Git.root(folder).isPresent() && GitHistory.spellsOut(folder, text);
    }

    private Path home() {
        return Path.of(variables.getOrDefault("HOME", System.getProperty("user.home")));
    }
}
