package dev.tare.process.revision;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.toMap;

import dev.tare.core.model.Source;
import dev.tare.process.files.FileKind;
import dev.tare.process.files.FileStamps;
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

/** A snapshot of a revision or of the working tree, laid out and built. */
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
    final Set<String> lent = new HashSet<>();
    private final Path folder;
    private final Snapshot snapshot;
    private final @Nullable String changes;
    private final List<RedirectedVariable> redirections;
    private final List<Path> userTrees;

    /** These are set once it has been built. */
    BuildRecord build = BuildRecord.NONE;

    FileUse buildUse = FileUse.NONE;
    Set<String> files = Set.of();

    /** The changes are the hash of the uncommitted ones, if there are any. */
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

    /** The top of its files. */
    public Path tree() {
        return slot.tree;
    }

    /** Where commands run. */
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

    /** A folder of its own for tare's use, on the same file system as its files and out of their way. */
    public Path scratch() {
        return slot.folder.resolve("scratch");
    }

    /** A file's path from the top; empty for one that lies elsewhere, or is git's own. */
    public Optional<String> nameOf(Path path) {
        return Optional.of(path)
                .filter(inner -> inner.startsWith(slot.tree))
                .map(inner -> slot.tree.relativize(inner).toString())
                .filter(name -> !SideUpdate.isGits(name));
    }

    /** A name from the top as the user, who stands in a subfolder, would type it. */
    public String asTyped(String name) {
        return folder.relativize(slot.tree.resolve(name)).toString();
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    /** The names of everything that it had once it was built. */
    public Set<String> files() {
        return files;
    }

    /** Whether it got a copy of the working tree's file after its build. */
    public boolean wasLent(String name) {
        return lent.contains(name);
    }

    public BuildRecord build() {
        return build;
    }

    /** What its build used, unless that was done by an earlier run. */
    public FileUse buildUse() {
        return buildUse;
    }

    public Map<String, String> buildEnvironment() {
        return UserEnvironment.with(buildVariables());
    }

    /**
     * Dates these sources afresh, for a command that builds what it runs. If all sides build into one folder, it then has
     * to write there, which shows. A side with a build of its own has been through that already.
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
            if (snapshot.entry(name)
                            .filter(entry -> entry.origin() != Snapshot.Origin.UNTRACKED && !entry.shared())
                            .isPresent()
                    && Files.isRegularFile(slot.tree.resolve(name), NOFOLLOW_LINKS)) {
                Files.setLastModifiedTime(slot.tree.resolve(name), now);
            }
        }
    }

    /** Keeps later runs from reusing its build. */
    public void forget() throws IOException {
        Files.deleteIfExists(slot.record());
    }

    /** The variables that have a value of their own on each side. */
    public Map<String, String> variables() {
        return values(redirections, slot.tree);
    }

    /** The same, with paths that start at its folder and so do not tell where the cache is. */
    public Map<String, String> relativeVariables() {
        return values(redirections, folder.relativize(slot.tree));
    }

    public SideTrace trace() {
        return new SideTrace(this, userTrees);
    }

    /** What to say if this side cannot differ from the baseline at all. */
    Optional<String> likenessTo(Side baseline) {
        return changes == null
                        && !label().equals(baseline.label())
                        && Objects.equals(snapshot.commit(), baseline.snapshot.commit())
                ? Optional.of("'" + baseline.label() + "' and '" + label()
                        + "' are the same commit, with no uncommitted change.")
                : Optional.empty();
    }

    /** The code is the SHA-256 of each file of code that the commands name, by the word that names it. */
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
