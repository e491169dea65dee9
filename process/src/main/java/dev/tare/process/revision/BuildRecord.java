package dev.tare.process.revision;

import static java.util.stream.Collectors.toSet;

import dev.tare.core.file.Sha256;
import dev.tare.process.files.FileKind;
import dev.tare.process.files.FilePaths;
import dev.tare.process.files.FileStamps;
import dev.tare.process.git.Snapshot;
import dev.tare.process.launch.UserEnvironment;
import dev.tare.process.observe.FileUse;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a side's builds were seen to do.
 *
 * @param environment a hash of the builds' environment variables
 * @param began when the latest build began; {@code ended} is when that build ended
 * @param observed false if any part of a build could not be observed
 * @param reads how often a build from scratch opens each file of the snapshot; the keys come from {@link #reading}
 * @param probes the side's paths that a build used or looked for; a folder that it listed ends in a slash
 * @param tools the stamp of each path outside the side that a build used or looked for, and did not write
 * @param writes the files and folders outside the side that a build wrote
 * @param overwritten the files of the snapshot that a build wrote
 */
public record BuildRecord(
        String environment,
        Instant began,
        Instant ended,
        boolean observed,
        Map<String, Integer> reads,
        Set<String> probes,
        Map<String, String> tools,
        Set<Path> writes,
        Set<String> overwritten) {

    /** The record of a side that has no build command. */
    static final BuildRecord NONE =
            new BuildRecord("", Instant.EPOCH, Instant.EPOCH, true, Map.of(), Set.of(), Map.of(), Set.of(), Set.of());

    private static final String TAGS = ".git/refs/tags/";

    /** Variables that differ from one terminal, shell or hook to the next, and that no build should depend on. */
    private static final Pattern INCIDENTAL = Pattern.compile(
            "_|PWD|OLDPWD|SHLVL|COLUMNS|LINES|(COLOR)?TERM|TERM_\\w+|TMUX\\w*|STY|WINDOW(ID)?|SSH_\\w+|GPG_TTY|XDG_SESSION_\\w+|VSCODE_\\w+"
                    + "|GIT_(AUTHOR_\\w+|EDITOR|EXEC_PATH)|MAVEN_CMD_LINE_ARGS|TARE_TRACE");

    /** Hashes all variables but the incidental ones, since no trace can show which of them a build reads. */
    static String environment(Map<String, String> added) {
        Map<String, String> all = new TreeMap<>(UserEnvironment.variables());
        all.keySet()
                .removeIf(name -> INCIDENTAL.matcher(name).matches() || UserEnvironment.GIT_LOCATIONS.contains(name));
        all.putAll(added);
        return Sha256.of(all.toString());
    }

    static BuildRecord of(FileUse use, CacheSlot slot, Snapshot snapshot, String environment, Instant began) {
        Set<String> probes = new HashSet<>();
        Map<String, String> tools = new HashMap<>();
        Set<Path> writes = new HashSet<>();
        Set<String> overwritten = new HashSet<>();
        for (Path path : use.files().keySet()) {
            boolean wrote = use.wrote(path) && FileStamps.changed(path).isAfter(began);
            if (path.startsWith(slot.tree)) {
                String name = slot.tree.relativize(path).toString();
                if (wrote && snapshot.has(name)) {
                    overwritten.add(name);
                }
                if (snapshot.has(name) || wrote) {
                    probes.add(name);
                }
            } else if (wrote && !path.startsWith(slot.folder)) {
                writes.add(path);
            } else if (!use.wrote(path) && isTool(path, slot)) {
                tools.put(path.toString(), FileStamps.of(path));
            }
        }
        for (Path path : use.missing()) {
            if (path.startsWith(slot.tree)) {
                probes.add(slot.tree.relativize(path).toString());
            } else if (isTool(path, slot)) {
                tools.put(path.toString(), FileStamps.of(path));
            }
        }
        use.listed().stream()
                .filter(path -> path.startsWith(slot.tree))
                .forEach(path -> probes.add(slot.tree.relativize(path) + "/"));

        Map<String, Integer> reads = reads(use, slot.tree, snapshot);
        return new BuildRecord(
                environment, began, Instant.now(), use.complete(), reads, probes, tools, writes, overwritten);
    }

    /** Whether a compiler, header or library has changed, or a new one has appeared where the build looked. */
    boolean toolsHaveChanged() {
        return tools.entrySet().stream()
                .anyMatch(tool -> !FileStamps.of(Path.of(tool.getKey())).equals(tool.getValue()));
    }

    /** Whether a build listed git's tags, as {@code git describe} does to make a version number. */
    boolean listedTags() {
        return probes.contains(TAGS);
    }

    /** The files of the snapshot that the builds read. */
    public Set<String> sources() {
        return reads.keySet().stream().map(BuildRecord::fileOf).collect(toSet());
    }

    /**
     * Whether an incremental build could give the same result as a build from scratch.
     *
     * @param edited the files that have changed
     * @param addedOrDeleted the files that have been added or deleted
     */
    boolean allowsIncremental(Set<String> edited, Set<String> addedOrDeleted, Snapshot snapshot) {
        Set<String> sources = sources();
        return observed
                // A build that patches a tracked file would patch it again.
                && overwritten.stream()
                        .allMatch(name -> snapshot.has(name, entry -> entry.origin() == Snapshot.Origin.UNTRACKED))
                && edited.stream().allMatch(name -> FileKind.isCompiled(name) || !sources.contains(name))
                && addedOrDeleted.stream().noneMatch(this::wouldNotice);
    }

    /**
     * Whether an incremental build did all that the changes need. Makefiles often lack a dependency, so it must have
     * read each changed source as often as a build from scratch does, and no other changed file.
     */
    boolean isUpdatedBy(BuildRecord later, Set<String> changed) {
        return later.observed
                && reads.entrySet().stream()
                        .allMatch(read -> !changed.contains(fileOf(read.getKey()))
                                || later.reads.getOrDefault(read.getKey(), 0) >= read.getValue())
                && later.sources().stream().allMatch(name -> FileKind.isCompiled(name) || !changed.contains(name));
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
                Stream.concat(probes.stream(), later.probes.stream()).collect(toSet()),
                allTools,
                allWrites,
                Stream.concat(overwritten.stream(), later.overwritten.stream()).collect(toSet()));
    }

    /** Nearly every build lists some folder, so a new document or data file in a listed folder does not count. */
    private boolean wouldNotice(String name) {
        boolean mayBeSource = !FileKind.hasDataEnding(name) && !FileKind.isDocument(name);
        return FilePaths.upwards(Path.of(name))
                .anyMatch(part -> probes.contains(part.toString())
                        || (mayBeSource && probes.contains(part.resolveSibling("") + "/")));
    }

    /** Counts the reads of each snapshot file. git's reads are left out: it only checks whether a file has changed. */
    private static Map<String, Integer> reads(FileUse use, Path tree, Snapshot snapshot) {
        Map<String, Integer> reads = new HashMap<>();
        for (FileUse.Reader reader : use.readers()) {
            String unit = "";
            for (Path file : reader.program().endsWith("git")
                    ? List.of(reader.program())
                    : Stream.concat(Stream.of(reader.program()), reader.files().stream())
                            .toList()) {
                String name = file.startsWith(tree) ? tree.relativize(file).toString() : "";
                unit = unit.isEmpty() && FileKind.isOfCFamily(name) ? name : unit;
                if (snapshot.has(name)) {
                    reads.merge(reading(name, FileKind.isOfCFamily(name) ? unit : ""), 1, Integer::sum);
                }
            }
        }
        return reads;
    }

    /** Names one read of a file. A header is read for each source that includes it, and each must be recompiled. */
    private static String reading(String file, String compiledSource) {
        return file + "//" + compiledSource;
    }

    private static String fileOf(String reading) {
        return reading.substring(0, reading.indexOf("//"));
    }

    /** A tool is any file outside the slot, except git's objects and refs, since the side's commit is fixed. */
    private static boolean isTool(Path path, CacheSlot slot) {
        return !path.startsWith(slot.folder) && !path.toString().contains("/.git/");
    }
}
