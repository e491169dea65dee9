package dev.tare.formats.read;

import dev.tare.core.file.OutputFile;
import dev.tare.core.model.Recording;
import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.stream.Stream;

/** The results that one run of a harness writes to a file or folder. Older content is ignored, but never deleted. */
public final class WrittenResults {
    private final Path path;
    private final String name;
    private final FileTime before;
    private final byte[] old;

    /** Must be created before the run. The name is the path as the user gave it, for messages. */
    public WrittenResults(Path path, String name) {
        this.path = path;
        this.name = name;
        before = lastWritten();
        old = content();
    }

    public Recording read() {
        if (lastWritten().compareTo(before) <= 0) {
            throw new UsageException("it did not write " + name);
        }
        if (Files.isDirectory(path)) {
            return ResultFiles.reading(
                    "",
                    name,
                    false,
                    BenchmarkCollector.ofHarnessLog(),
                    found -> CriterionReader.read(path, before, found));
        }
        byte[] now = content();
        int from = now.length > old.length && Arrays.equals(old, 0, old.length, now, 0, old.length)
                ? old.length
                : 0; // the harness may append to the file
        return ResultFiles.readHarnessLog(name, Arrays.copyOfRange(now, from, now.length));
    }

    private FileTime lastWritten() {
        FileTime latest = FileTime.fromMillis(0);
        try (Stream<Path> paths = Files.exists(path) ? Files.walk(path.toRealPath()) : Stream.empty()) {
            for (Path one : paths.filter(Files::isRegularFile).toList()) {
                FileTime written = (FileTime) Files.getAttribute(one, "unix:ctime");
                latest = written.compareTo(latest) > 0 ? written : latest;
            }
            return latest;
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private byte[] content() {
        try {
            return Files.isRegularFile(path) ? Files.readAllBytes(path) : new byte[0];
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private UsageException unreadable(IOException cause) {
        return new UsageException("cannot read " + name + ": " + OutputFile.describe(cause));
    }
}
