package dev.tare.process.revision;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.UsageException;
import dev.tare.core.text.ShellLine;
import dev.tare.process.files.FileKind;
import dev.tare.process.files.FilePaths;
import dev.tare.process.git.GitRepository;
import dev.tare.process.git.Snapshot;
import dev.tare.process.git.SnapshotReader;
import dev.tare.process.observe.FileUse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The user's checkout, which tare only reads: its snapshot, and the files that sides can get copies of. */
public final class WorkingTree {
    /** Unless git ignores it, a smaller file is copied for each side, so that it has the new date that builds need. */
    private static final long LARGE = 1 << 20;

    final Snapshot snapshot;
    private final GitRepository repository;
    private final List<Path> roots;

    WorkingTree(GitRepository repository, Snapshot snapshot) throws IOException {
        this.repository = repository;
        this.snapshot = snapshot;
        Path origin = repository.root().resolve(FreshCheckout.ORIGIN);
        roots = Files.isRegularFile(origin)
                ? List.of(repository.root(), Path.of(Files.readString(origin)))
                : List.of(repository.root());
    }

    /** The checkout's top folder and, if it is a {@link FreshCheckout}, also the top of the user's real one. */
    public List<Path> roots() {
        return roots;
    }

    /** Whether the file is there and not ignored. */
    public boolean has(String name) {
        return snapshot.has(name);
    }

    /** Turns a path that the user gave to an option into a name relative to the top. */
    String nameOf(String option, Path given) {
        Path path = folder().resolve(given).normalize();
        if (given.isAbsolute() || !path.startsWith(repository.root())) {
            throw new UsageException(option + " " + given + " must be a relative path to a part of the working tree");
        }
        return repository.root().relativize(path).toString();
    }

    Path subfolder() {
        return repository.subfolder();
    }

    /** The folder that the user is in. */
    Path folder() {
        return repository.root().resolve(repository.subfolder());
    }

    /**
     * The files at or below a name. If the folder has files that git knows, its ignored code is left out, because that
     * was built by hand from unknown sources.
     */
    Map<String, Snapshot.Entry> filesAt(String name) throws IOException {
        Map<String, Snapshot.Entry> files = new HashMap<>();
        List<String> place = List.of(name);
        boolean known = snapshot.files().entrySet().stream()
                .anyMatch(file -> Snapshot.isAtOrBelow(file.getKey(), place)
                        && !file.getKey().startsWith(name + "/."));
        collect(name, repository.root().resolve(name).toRealPath(), known, files);
        return files;
    }

    /** Advice for a command or build that failed in a side after looking for files that only the working tree has. */
    public Optional<String> explainLack(Path tree, FileUse use, boolean withPrograms) {
        List<Path> lacking = lacking(tree, use.missing().stream(), withPrograms);
        if (lacking.isEmpty()) { // Python, for one, finds modules by listing their folder
            Stream<Path> listed = use.listed().stream().filter(folder -> folder.startsWith(tree));
            lacking = lacking(
                    tree,
                    listed.flatMap(
                            folder -> visibleNames(original(tree, folder)).map(folder::resolve)),
                    withPrograms);
        }
        Path folder = tree.resolve(repository.subfolder());
        List<String> names = lacking.stream()
                .map(path -> folder.relativize(path).toString())
                .limit(3)
                .toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of("lacks " + String.join(" and ", names)
                        + ", which only your working tree has. To give that to every side, add "
                        + names.stream()
                                .map(name -> "--overlay " + ShellLine.of(List.of(name)))
                                .collect(joining(" "))
                        + "; but if it is built from the code, have --build make it");
    }

    /** For each path that the side lacks and the working tree has, the outermost part that the side lacks. */
    private List<Path> lacking(Path tree, Stream<Path> wanted, boolean withPrograms) {
        return wanted.filter(path -> path.startsWith(tree) && !Files.exists(path))
                .filter(path -> Files.exists(original(tree, path)))
                .flatMap(path ->
                        FilePaths.upwards(path)
                                .takeWhile(part -> !Files.exists(part))
                                .reduce((inner, outer) -> outer)
                                .stream())
                .filter(top -> !top.toString().contains("__pycache__") && !top.startsWith(tree.resolve(".git")))
                .filter(top -> withPrograms || !FileKind.isBinary(original(tree, top)))
                .distinct()
                .sorted()
                .toList();
    }

    /** The working tree's counterpart of a path in a side's tree. */
    private Path original(Path tree, Path path) {
        return repository.root().resolve(tree.relativize(path));
    }

    private static Stream<String> visibleNames(Path folder) {
        return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> !name.startsWith("."));
    }

    private void collect(String name, Path file, boolean withoutIgnoredCode, Map<String, Snapshot.Entry> files)
            throws IOException {
        if (Files.isDirectory(file, NOFOLLOW_LINKS)) {
            for (Path child : FilePaths.children(file)) {
                if (!child.endsWith(".git")) {
                    boolean filtered = withoutIgnoredCode && !child.endsWith("node_modules");
                    collect(name + "/" + child.getFileName(), child, filtered, files);
                }
            }
            return;
        }
        String mode = SnapshotReader.mode(file);
        if (mode == null) {
            return;
        }
        Snapshot.Entry known = snapshot.files().get(name);
        boolean isLink = mode.equals(Snapshot.Entry.LINK);
        if (known != null && known.mode().equals(Snapshot.Entry.LINK) == isLink) {
            Snapshot.Origin origin =
                    known.origin() == Snapshot.Origin.COMMIT ? Snapshot.Origin.TRACKED : known.origin();
            files.put(
                    name,
                    new Snapshot.Entry(known.mode(), known.id(), origin, file, !isLink && Files.size(file) >= LARGE));
        } else if (!withoutIgnoredCode || !FileKind.isProgram(file)) {
            Map<String, Object> state =
                    new TreeMap<>(Files.readAttributes(file, "unix:size,ctime,ino", NOFOLLOW_LINKS));
            files.put(
                    name, new Snapshot.Entry(mode, state.values().toString(), Snapshot.Origin.IGNORED, file, !isLink));
        }
    }
}
