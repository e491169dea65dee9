package dev.tare.process.revision;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.toMap;

import dev.tare.core.model.Source;
import dev.tare.process.files.FileKind;
import dev.tare.process.files.FileStamps;
import dev.tare.process.git.GitFolder;
import dev.tare.process.git.Snapshot;
import dev.tare.process.launch.UserEnvironment;
import dev.tare.process.observe.FileUse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A revision or a snapshot of the working tree, written into the cache and built. */
public final class Side {
    public static final String WORKING_TREE = "working tree";

    /**
     * What to make a side of.
     *
     * @param commit null for the working tree
     * @param build a shell command, run where the measured command will be
     * @param variables added to the build's environment
     */
    public record Request(
            String label, @Nullable String commit, @Nullable String build, Map<String, String> variables) {
        public Request {
            variables = build == null ? Map.of() : variables;
        }
    }

    final Request request;
    final CacheSlot slot;
    final Set<String> copiedData = new HashSet<>();
    private final Path folder;
    private final Snapshot snapshot;
    private final @Nullable String changes;
    private final List<RedirectedVariable> redirections;
    private final List<Path> userTrees;

    /** This field and the next two are set when the side has been built. */
    BuildRecord build = BuildRecord.NONE;

    FileUse buildUse = FileUse.NONE;
    Set<String> files = Set.of();

    /** {@code changes} is the hash of the side's uncommitted changes, or null if it has none. */
    Side(
            Request request,
            CacheSlot slot,
            WorkingTree workingTree,
            Snapshot snapshot,
            @Nullable String changes,
            List<RedirectedVariable> redirections) {
        this.request = request;
        this.slot = slot;
        this.folder = slot.tree.resolve(workingTree.subfolder());
        this.userTrees = workingTree.roots();
        this.snapshot = snapshot;
        this.changes = changes;
        this.redirections = redirections;
    }

    public String label() {
        return request.label();
    }

    /** The label in quotes, for messages. */
    public String quoted() {
        return "'" + label() + "'";
    }

    /** Where this side has the file of this name, or would have it. */
    public Path file(String name) {
        return slot.tree.resolve(name);
    }

    /** The top folder of the side's files. */
    public Path tree() {
        return slot.tree;
    }

    /** The folder in which commands run. */
    public Path folder() {
        return folder;
    }

    /** The one of these sides in which a path lies. */
    public static Side owning(Path path, List<Side> sides) {
        return sides.stream().filter(side -> side.owns(path)).findFirst().orElseThrow();
    }

    public boolean owns(Path path) {
        return path.startsWith(slot.folder);
    }

    /** A folder for tare's temporary files, outside the side's tree but on the same file system. */
    public Path scratch() {
        return slot.folder.resolve("scratch");
    }

    /** A file's path relative to the tree. Empty if the file is outside the tree, or in a {@code .git} folder. */
    public Optional<String> nameOf(Path path) {
        return Optional.of(path)
                .filter(inner -> inner.startsWith(slot.tree))
                .map(inner -> slot.tree.relativize(inner).toString())
                .filter(name -> !GitFolder.contains(name));
    }

    /** A file's name as the user would type it in the subfolder that they are in. */
    public String asTyped(String name) {
        return folder.relativize(file(name)).toString();
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    /** The names of all files and folders that the side had after its build. */
    public Set<String> files() {
        return files;
    }

    /** Whether this file was copied from the working tree after the build, because the side lacked it. */
    public boolean hasCopiedData(String name) {
        return copiedData.contains(name);
    }

    public BuildRecord build() {
        return build;
    }

    /** The files that the build used. Empty if an earlier run's build was reused. */
    public FileUse buildUse() {
        return buildUse;
    }

    public Map<String, String> buildEnvironment() {
        return UserEnvironment.with(buildVariables());
    }

    /**
     * Touches these sources if the side has no build command. A command that builds for itself must then write its
     * output again, and the trace shows whether all sides write to the same folder.
     */
    public void touchIfUnbuilt(Set<String> names) throws IOException {
        if (request.build() == null) {
            touch(names.stream().filter(FileKind::isCompiled).toList());
        }
    }

    /** Untracked files keep their dates, since they may have been built by hand. */
    void touch(Collection<String> names) throws IOException {
        FileTime now = FileTime.from(names.isEmpty() ? Instant.now() : FileStamps.boundary());
        for (String name : names) {
            if (snapshot.has(name, entry -> entry.origin() != Snapshot.Origin.UNTRACKED && !entry.shared())
                    && Files.isRegularFile(file(name), NOFOLLOW_LINKS)) {
                Files.setLastModifiedTime(file(name), now);
            }
        }
    }

    /** Keeps later runs from reusing this side's build. */
    public void forget() throws IOException {
        Files.deleteIfExists(slot.record());
    }

    /** The variables that have a value of their own on each side. */
    public Map<String, String> variables() {
        return values(redirections, slot.tree);
    }

    /** Like {@link #variables}, but with relative paths, which do not reveal where the cache is. */
    public Map<String, String> relativeVariables() {
        return values(redirections, folder.relativize(slot.tree));
    }

    public SideTrace trace() {
        return new SideTrace(this, userTrees);
    }

    /** A note for the user if this side is the same commit as the baseline, with no changes. */
    Optional<String> noteIfIdenticalTo(Side baseline) {
        return changes == null
                        && !label().equals(baseline.label())
                        && Objects.equals(snapshot.commit(), baseline.snapshot.commit())
                ? Optional.of(
                        baseline.quoted() + " and " + quoted() + " are the same commit, with no uncommitted change.")
                : Optional.empty();
    }

    /** Describes the side for the result. {@code code} maps each word that names a file of code to its SHA-256. */
    Source source(Map<String, String> code) {
        Map<String, String> facts = new LinkedHashMap<>();
        String commit = snapshot.commit();
        if (commit != null) {
            facts.put(Source.COMMIT, commit);
        }
        if (changes != null) {
            facts.put(Source.CHANGES, changes);
        }
        code.forEach((word, hash) -> facts.put(Source.SHA256 + word, hash));
        return new Source(label(), "git", facts, "runs");
    }

    List<RedirectedVariable> buildRedirections() {
        return redirections.stream().filter(RedirectedVariable::forBuild).toList();
    }

    Map<String, String> buildVariables() {
        Map<String, String> variables = new HashMap<>(request.variables());
        variables.putAll(values(buildRedirections(), slot.tree));
        return variables;
    }

    private static Map<String, String> values(List<RedirectedVariable> redirections, Path tree) {
        return redirections.stream()
                .collect(toMap(RedirectedVariable::variable, redirection -> redirection.valueIn(tree)));
    }
}
