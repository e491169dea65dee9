package dev.tare.process.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** The end of an output of any length, for error messages. */
public final class OutputTail implements Consumer<ByteBuffer> {
    private static final int BYTES = 4000;
    private static final int LINES = 6;
    private static final int LINES_OF_A_BUILD = 25;

    /** More than this many writes or bytes through a pipe would show in a short command's time. */
    private static final int FEW_CHUNKS = 8;

    private static final int FEW_BYTES = 4096;

    private byte[] kept = new byte[0];
    private long chunks;
    private long bytes;
    private int mostLines = LINES;

    /** A longer tail, since build tools print a good deal after the error itself. */
    public static OutputTail ofBuild() {
        OutputTail tail = new OutputTail();
        tail.mostLines = LINES_OF_A_BUILD;
        return tail;
    }

    public static String of(Path file) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            stream.skipNBytes(Math.max(0, Files.size(file) - BYTES));
            OutputTail tail = new OutputTail();
            tail.accept(ByteBuffer.wrap(stream.readNBytes(BYTES)));
            return tail.asSuffix();
        } catch (NoSuchFileException deletedByTheCommand) {
            return "";
        }
    }

    @Override
    public synchronized void accept(ByteBuffer chunk) {
        chunks++;
        bytes += chunk.remaining();
        int fresh = Math.min(BYTES, chunk.remaining());
        int old = Math.min(kept.length, BYTES - fresh);
        kept = Arrays.copyOfRange(kept, kept.length - old, kept.length + fresh);
        chunk.get(chunk.limit() - fresh, kept, old, fresh);
    }

    synchronized boolean wasCostlyToRead() {
        return chunks > FEW_CHUNKS || bytes > FEW_BYTES;
    }

    /** The last lines, ready to follow a sentence; empty when nothing was written. */
    public String asSuffix() {
        return asSuffix("error output");
    }

    /** Removes what {@link #asSuffix} added to a message. Shared results rely on this to leave out private output. */
    public static String removeSuffix(String message) {
        return message.replaceFirst("(?s); its [\\w ]+ ends:\\n.*", "");
    }

    public synchronized String asSuffix(String stream) {
        // Drop a first word that was cut: it could be half of a private path, which redaction would miss.
        List<String> lines = new String(kept, UTF_8)
                .replaceFirst(kept.length == BYTES ? "^\\S*" : "^", "")
                .strip()
                .lines()
                .toList();
        return lines.isEmpty()
                ? ""
                : "; its " + stream + " ends:\n"
                        + String.join("\n", lines.subList(Math.max(0, lines.size() - mostLines), lines.size()));
    }
}
