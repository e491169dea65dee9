package dev.tare.process.revision;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tare.process.git.Snapshot;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a slot held when its build ended.
 *
 * @param commits for each repository's prefix, its commit and a hash of its tags, which builds use for a version
 * @param versions the version of each file of the snapshot
 * @param stamps the stamp of everything in the slot
 * @param unbuilt the files that have changed since the last build that succeeded
 */
record SlotRecord(
        Map<String, String> commits,
        Map<String, String> versions,
        Map<String, String> stamps,
        Set<String> unbuilt,
        BuildRecord build) {
    private static final int FORMAT = 2;

    static SlotRecord of(Snapshot snapshot, Map<String, String> stamps, Set<String> unbuilt, BuildRecord build) {
        Map<String, String> versions = HashMap.newHashMap(snapshot.files().size());
        snapshot.files().forEach((name, entry) -> versions.put(name, versionOf(entry)));
        return new SlotRecord(commitsOf(snapshot), versions, stamps, unbuilt, build);
    }

    static Map<String, String> commitsOf(Snapshot snapshot) {
        Map<String, String> commits = new HashMap<>();
        snapshot.repositories()
                .forEach((prefix, checkout) -> commits.put(prefix, checkout.commit() + " " + checkout.hashOfTags()));
        return commits;
    }

    /** Sharing is part of the version, so that a shared copy is replaced when the side needs its own. */
    static String versionOf(Snapshot.Entry entry) {
        return entry.shared() ? entry.version() + " shared" : entry.version();
    }

    /** Null if the file is absent, damaged or in another format. */
    static @Nullable SlotRecord read(Path file) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
            if (in.readInt() != FORMAT) {
                return null;
            }
            return new SlotRecord(
                    readMap(in),
                    readMap(in),
                    readMap(in),
                    readMap(in).keySet(),
                    new BuildRecord(
                            in.readUTF(),
                            readTime(in),
                            readTime(in),
                            in.readBoolean(),
                            readMap(in).entrySet().stream()
                                    .collect(toMap(Map.Entry::getKey, count -> Integer.valueOf(count.getValue()))),
                            readMap(in).keySet(),
                            readMap(in),
                            readMap(in).keySet().stream().map(Path::of).collect(toSet()),
                            readMap(in).keySet()));
        } catch (IOException | IllegalArgumentException absentOrDamaged) {
            return null;
        }
    }

    /** The write need not be atomic, since {@link #read} treats a truncated record as absent. */
    void write(Path file) throws IOException {
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file), 1 << 16))) {
            out.writeInt(FORMAT);
            write(out, commits);
            write(out, versions);
            write(out, stamps);
            write(out, unbuilt);
            out.writeUTF(build.environment());
            write(out, build.began());
            write(out, build.ended());
            out.writeBoolean(build.observed());
            write(out, build.reads());
            write(out, build.probes());
            write(out, build.tools());
            write(out, build.writes());
            write(out, build.overwritten());
        }
    }

    private static Map<String, String> readMap(DataInputStream in) throws IOException {
        String[] texts = new String(in.readNBytes(in.readInt()), UTF_8).split("\0", -1);
        Map<String, String> map = HashMap.newHashMap(texts.length / 2);
        for (int i = 0; i + 1 < texts.length; i += 2) {
            map.put(texts[i], texts[i + 1]);
        }
        return map;
    }

    private static Instant readTime(DataInputStream in) throws IOException {
        return Instant.ofEpochSecond(in.readLong(), in.readInt());
    }

    private static void write(DataOutputStream out, Instant time) throws IOException {
        out.writeLong(time.getEpochSecond());
        out.writeInt(time.getNano());
    }

    private static void write(DataOutputStream out, Set<?> set) throws IOException {
        write(out, set.stream().collect(toMap(Object::toString, any -> "", (first, second) -> first)));
    }

    private static void write(DataOutputStream out, Map<String, ?> map) throws IOException {
        StringBuilder text = new StringBuilder();
        map.forEach((key, value) -> text.append(key).append('\0').append(value).append('\0'));
        byte[] bytes = text.toString().getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }
}
