package dev.tare.formats.read;

import dev.tare.core.file.OutputFile;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Recording;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Numbers;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/** Reads a result file of any known tool. Whatever is wrong with one is a {@link UsageException} that names it. */
public final class ResultFiles {
    private static final int LARGEST_FILE = 1 << 30;

    /** Java reads through a native buffer as large as the request, which for a whole file doubles the work. */
    private static final int PIECE = 1 << 18;

    private ResultFiles() {}

    /** Reads a file or a Criterion folder. If all of its benchmarks failed, it is refused unless failures suffice. */
    public static Recording read(String label, Path path, boolean failuresSuffice) {
        return reading(label, path.toString(), failuresSuffice, BenchmarkCollector.ofSavedFile(), found -> {
            if (Files.isDirectory(path)) {
                CriterionReader.read(path, FileTime.from(Instant.MIN), found);
            } else {
                TextFormats.read(LineCursor.decode(bytesOf(path)), found);
            }
        });
    }

    /** The name says where the stream is from, for messages. */
    public static Recording read(String label, String name, InputStream stream, boolean failuresSuffice) {
        return reading(
                label,
                name,
                failuresSuffice,
                BenchmarkCollector.ofSavedFile(),
                found -> TextFormats.read(LineCursor.decode(bytesOf(stream)), found));
    }

    /** Reads what one run of a harness printed or wrote. The recording holds none of the log around the results. */
    public static Recording readHarnessLog(String name, byte[] log) {
        return reading(
                "",
                name,
                false,
                BenchmarkCollector.ofHarnessLog(),
                found -> TextFormats.read(LineCursor.decode(log), found));
    }

    interface FileParser {
        void into(BenchmarkCollector found) throws IOException;
    }

    /** The file may be a pipe, so it is opened only once. */
    static byte[] bytesOf(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            checkSize(Files.size(file));
            byte[] bytes = new byte[(int) Files.size(file)];
            int length = 0;
            try (InputStream stream = Files.newInputStream(file)) {
                for (int count = 1; count > 0; length += count) {
                    count = stream.readNBytes(bytes, length, Math.min(PIECE, bytes.length - length));
                }
            }
            return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
        }
        try (InputStream stream = Files.newInputStream(file)) {
            return bytesOf(stream);
        }
    }

    static byte[] bytesOf(InputStream stream) throws IOException {
        byte[] bytes = new BufferedInputStream(stream).readNBytes(LARGEST_FILE + 1);
        checkSize(bytes.length);
        return bytes;
    }

    static Recording reading(
            String label, String name, boolean failuresSuffice, BenchmarkCollector found, FileParser reading) {
        try {
            reading.into(found);
            if (found.isEmpty()) {
                found.notes.throwFirstProblem();
            }
        } catch (IOException e) {
            throw new UsageException("cannot read " + name + ": " + OutputFile.describe(e));
        } catch (MalformedFileException e) {
            throw new UsageException(name + ": " + e.getMessage());
        }
        Recording recording = found.recording(label);
        List<Benchmark> benchmarks = recording.benchmarks();
        if (benchmarks.stream().allMatch(benchmark -> benchmark.metrics().isEmpty() && !failuresSuffice)) {
            throw new UsageException(
                    name + ": no results in this " + recording.source().format() + " output"
                            + (benchmarks.isEmpty()
                                    ? ""
                                    : "; " + Numbers.count(benchmarks.size(), "benchmark") + " gave none, such as "
                                            + benchmarks.getFirst().id().name() + ": "
                                            + benchmarks.getFirst().reason()));
        }
        return recording;
    }

    static void checkSize(long bytes) {
        if (bytes > LARGEST_FILE) {
            throw new MalformedFileException("it is larger than the limit of 1 GiB");
        }
    }
}
