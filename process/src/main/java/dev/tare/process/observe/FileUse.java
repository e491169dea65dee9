package dev.tare.process.observe;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.tare.process.files.FilePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What some processes used. Links have been followed, and a link that led to a file is listed beside that file.
 *
 * @param files every used path that still exists and is not a folder, in the order of first use
 * @param listed the folders that were opened
 * @param missing what was looked for and is not there
 * @param readers what each thread opened for reading
 * @param ports the TCP and UDP ports that were connected to
 * @param complete false if the system kept tare from seeing everything
 */
public record FileUse(
        Map<Path, Set<Access>> files,
        Set<Path> listed,
        Set<Path> missing,
        List<Reader> readers,
        Set<Integer> ports,
        boolean complete) {

    /** A thread, with the program that it ran and the files that it read, in order and with repeats. */
    public record Reader(Path program, List<Path> files) {}

    public static final FileUse NONE = of(List.of(), Access.READ);

    /** Describes files that are known to be used, although no trace saw that. */
    public static FileUse of(Collection<Path> paths, Access access) {
        Map<Path, Set<Access>> accesses = new LinkedHashMap<>();
        paths.forEach(path -> accesses.put(path, EnumSet.of(access)));
        return resolving(accesses, List.of(), Set.of(), true);
    }

    static FileUse resolving(Map<Path, Set<Access>> seen, List<Reader> readers, Set<Integer> ports, boolean complete) {
        FileUse use = new FileUse(
                new LinkedHashMap<>(),
                new HashSet<>(),
                new HashSet<>(),
                new ArrayList<>(),
                Set.copyOf(ports),
                complete);
        Map<Path, Path> realFolders = new HashMap<>();
        Map<Path, Path> resolved = new HashMap<>();
        seen.forEach((spelled, accesses) -> {
            Path parent = spelled.getParent();
            Path path = parent == null
                    ? spelled
                    : realFolders
                            .computeIfAbsent(parent, FilePaths::real)
                            .resolve(spelled.getFileName())
                            .normalize();
            resolved.put(spelled, use.add(path, accesses));
        });
        readers.forEach(reader -> use.readers.add(new Reader(
                reader.program(),
                reader.files().stream()
                        .map(file -> resolved.getOrDefault(file, file))
                        .toList())));
        return use;
    }

    public FileUse and(FileUse other) {
        Map<Path, Set<Access>> all = new LinkedHashMap<>(files);
        other.files.forEach((file, accesses) -> all.merge(file, accesses, FileUse::union));
        return new FileUse(
                all,
                union(listed, other.listed),
                union(missing, other.missing),
                Stream.concat(readers.stream(), other.readers.stream()).toList(),
                union(ports, other.ports),
                complete && other.complete);
    }

    /** A copy that is marked as incomplete. */
    public FileUse cutShort() {
        return new FileUse(files, listed, missing, readers, ports, false);
    }

    public boolean did(Access access, Path file) {
        return files.getOrDefault(file, Set.of()).contains(access);
    }

    /** Whether the file's contents were used, or a socket's server. */
    public boolean consumed(Path file) {
        return did(Access.READ, file) || did(Access.EXECUTE, file) || did(Access.CONNECT, file);
    }

    public boolean wrote(Path file) {
        return did(Access.WRITE, file) || did(Access.REPLACE, file);
    }

    public List<Path> consumed() {
        return files.keySet().stream().filter(this::consumed).toList();
    }

    public List<Path> written() {
        return files.keySet().stream().filter(this::wrote).toList();
    }

    /** Records a path under files, listed or missing. Returns the file that it leads to. */
    private Path add(Path path, Set<Access> accesses) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
            if (attributes.isDirectory() && !accesses.contains(Access.REPLACE)) {
                if (accesses.contains(Access.READ)) {
                    listed.add(path);
                }
                return path;
            }
            files.merge(path, Set.copyOf(accesses), FileUse::union);

            Set<Access> followed = new HashSet<>(accesses);
            followed.remove(Access.REPLACE);
            if (attributes.isSymbolicLink() && !followed.isEmpty()) {
                return add(path.toRealPath(), followed);
            }
        } catch (IOException absent) {
            if (!accesses.contains(Access.WRITE) && !accesses.contains(Access.REPLACE)) {
                missing.add(path);
            }
        }
        return path;
    }

    private static <T> Set<T> union(Set<T> some, Set<T> others) {
        Set<T> all = new HashSet<>(some);
        all.addAll(others);
        return all;
    }
}
