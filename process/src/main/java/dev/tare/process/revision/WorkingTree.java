package dev.tare.process.revision;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.UsageException;
import dev.tare.core.text.ShellLine;
import dev.tare.process.files.FileHashes;
import dev.tare.process.files.FileKind;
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

/** The user's checkout, which is only ever read: its snapshot, and the files that it can lend to a side. */
public final class WorkingTree {
    /** Smaller files that git knows are copied for each side, which gives them the fresh date that a build looks for. */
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

    /** Its top and, when it is a fresh checkout for evidence, that of the working tree that it stands for. */
    public List<Path> roots() {
        return roots;
    }

    /** Whether the file is there and not ignored. */
    public boolean has(String name) {
        return snapshot.has(name);
    }

    /** The name from the top, for a path that the user gave to an option. */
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

    /** Where the user stands. */
    Path folder() {
        return repository.root().resolve(repository.subfolder());
    }

    /**
     * The files at or below a name. In a folder that git knows, ignored code is left out: it was built by hand, from
     * nobody knows what.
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

    /** What to tell somebody whose command or build failed in a side, if it looked for something that only the working tree has. */
    public Optional<String> explainLack(Path tree, FileUse use, boolean withPrograms) {
        List<Path> lacking = lacking(tree, use.missing().stream(), withPrograms);
        if (lacking.isEmpty()) { // Python, for one, finds modules by listing their folder
            lacking = lacking(
                    tree,
                    use.listed().stream()
                            .filter(folder -> folder.startsWith(tree))
                            .flatMap(folder -> {
                                String[] names = repository
                                        .root()
                                        .resolve(tree.relativize(folder))
                                        .toFile()
                                        .list();
                                return Stream.of(requireNonNullElse(names, new String[0]))
                                        .filter(name -> !name.startsWith("."))
                                        .map(folder::resolve);
                            }),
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

    /** The topmost missing part of each path, where the working tree has the whole path. */
    private List<Path> lacking(Path tree, Stream<Path> wanted, boolean withPrograms) {
        return wanted.filter(path -> path.startsWith(tree) && !Files.exists(path))
                .filter(path -> Files.exists(repository.root().resolve(tree.relativize(path))))
                .map(path -> {
                    Path top = path;
                    while (!Files.exists(requireNonNull(top.getParent()))) {
                        top = requireNonNull(top.getParent());
                    }
                    return top;
                })
                .filter(top -> !top.toString().contains("__pycache__") && !top.startsWith(tree.resolve(".git")))
                .filter(top ->
                        withPrograms || !FileKind.isBinary(repository.root().resolve(tree.relativize(top))))
                .distinct()
                .sorted()
                .toList();
    }

    private void collect(String name, Path file, boolean withoutIgnoredCode, Map<String, Snapshot.Entry> files)
            throws IOException {
        if (Files.isDirectory(file, NOFOLLOW_LINKS)) {
            for (Path child : FileHashes.children(file)) {
                if (!child.endsWith(".git")) {
                    collect(
                            name + "/" + child.getFileName(),
                            child,
                            withoutIgnoredCode && !child.endsWith("node_modules"),
                            files);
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
