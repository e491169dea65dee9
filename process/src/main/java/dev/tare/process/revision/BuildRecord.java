package dev.tare.process.revision;

import static java.util.stream.Collectors.toSet;

import dev.tare.core.file.Sha256;
import dev.tare.process.launch.UserEnvironment;
import dev.tare.process.observe.FileUse;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a side's builds were seen to do.
 *
 * @param environment the hash of their variables
 * @param began of the latest one, as is {@code ended}
 * @param observed false if any part of them could not be seen
 * @param reads how often a build from nothing opens each of the side's own files
 * @param tools the stamp of each path outside the side that they used or looked for, and did not write
 * @param writes the files and folders outside the side that they wrote
 * @param overwritten the files of the snapshot that they wrote
 */
public record BuildRecord(
        String environment,
        Instant began,
        Instant ended,
        boolean observed,
        Map<String, Integer> reads,
        Map<String, String> tools,
        Set<Path> writes,
        Set<String> overwritten) {

    /** Of a side that has no build command. */
    static final BuildRecord NONE =
            new BuildRecord("", Instant.EPOCH, Instant.EPOCH, true, Map.of(), Map.of(), Set.of(), Set.of());

    /** Variables that differ from one terminal, shell or hook to the next, and that no build should depend on. */
    private static final Pattern INCIDENTAL = Pattern.compile(
            "_|PWD|OLDPWD|SHLVL|COLUMNS|LINES|(COLOR)?TERM|TERM_\\w+|TMUX\\w*|STY|WINDOW(ID)?|SSH_\\w+|GPG_TTY|XDG_SESSION_\\w+|VSCODE_\\w+"
                    + "|GIT_(AUTHOR_\\w+|EDITOR|EXEC_PATH)|MAVEN_CMD_LINE_ARGS|TARE_TRACE");

    /** No one can see which variables a build reads, so all of them count but a few. */
    static String environment(Map<String, String> added) {
        Map<String, String> all = new TreeMap<>(UserEnvironment.variables());
        all.keySet()
                .removeIf(name -> INCIDENTAL.matcher(name).matches() || UserEnvironment.GIT_LOCATIONS.contains(name));
        all.putAll(added);
        return Sha256.of(all.toString());
    }

    static BuildRecord of(FileUse use, Slot slot, Snapshot snapshot, String environment, Instant began) {
        Map<String, Integer> reads = new HashMap<>();
        Map<String, String> tools = new HashMap<>();
        Set<Path> writes = new HashSet<>();
        Set<String> overwritten = new HashSet<>();
        for (Path path : use.files().keySet()) {
            boolean wrote = use.wrote(path) && Stamps.changed(path).isAfter(began);
            if (path.startsWith(slot.tree)) {
                String name = slot.tree.relativize(path).toString();
                if (wrote && snapshot.has(name)) {
                    overwritten.add(name);
                }
                if (use.consumed(path) && snapshot.has(name)) {
                    reads.put(name, Math.max(1, use.reads().getOrDefault(path, 0)));
                }
            } else if (wrote && !path.startsWith(slot.folder)) {
                writes.add(path);
            } else if (!use.wrote(path) && isTool(path, slot)) {
                tools.put(path.toString(), Stamps.of(path));
            }
        }
        use.missing().stream()
                .filter(path -> isTool(path, slot))
                .forEach(path -> tools.put(path.toString(), Stamps.of(path)));
        return new BuildRecord(environment, began, Instant.now(), use.complete(), reads, tools, writes, overwritten);
    }

    /** Whether a compiler, header or library has changed, or a new one has appeared where the build looked. */
    boolean toolsHaveChanged() {
        return tools.entrySet().stream()
                .anyMatch(tool -> !Stamps.of(Path.of(tool.getKey())).equals(tool.getValue()));
    }

    /** Whether a build on top of this one could come out as one from nothing would, once these files have changed. */
    boolean allowsIncremental(Set<String> changed, Snapshot snapshot) {
        // A build that patches a tracked file would patch it again.
        return observed
                && overwritten.stream()
                        .allMatch(name -> snapshot.entry(name)
                                .filter(entry -> entry.origin() == Snapshot.Origin.UNTRACKED)
                                .isPresent())
                && changed.stream()
                        .noneMatch(
                                name -> reads.containsKey(name) && !(FileKind.isCompiled(name) && snapshot.has(name)));
    }

    /**
     * Whether the later build did all that the changes called for. Build files often lack a dependency, on a header or on
     * themselves. So it must have read each changed source as often as a build from nothing, and no other changed file.
     */
    boolean isRenewedBy(BuildRecord later, Set<String> changed) {
        return later.observed
                && changed.stream()
                        .allMatch(name -> FileKind.isCompiled(name)
                                ? later.reads.getOrDefault(name, 0) >= reads.getOrDefault(name, 0)
                                : !later.reads.containsKey(name));
    }

    BuildRecord followedBy(BuildRecord later) {
        Map<String, Integer> allReads = new HashMap<>(reads);
        later.reads.forEach((name, count) -> allReads.merge(name, count, Math::max));
        Map<String, String> allTools = new HashMap<>(tools);
        allTools.putAll(later.tools);
        Set<Path> allWrites = new HashSet<>(writes);
        allWrites.addAll(later.writes);
        allWrites.forEach(path -> allTools.remove(path.toString()));
        return new BuildRecord(
                later.environment,
                later.began,
                later.ended,
                later.observed,
                allReads,
                allTools,
                allWrites,
                Stream.concat(overwritten.stream(), later.overwritten.stream()).collect(toSet()));
    }

    /** A repository's objects and refs are none: the side has its own commit. */
    private static boolean isTool(Path path, Slot slot) {
        return !path.startsWith(slot.folder) && !path.toString().contains("/.git/");
    }
}
