package dev.tare.process.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** The end of an output of any length, for error messages. */
public final class Tail implements Consumer<ByteBuffer> {
    private static final int BYTES = 1000;
    private static final int LINES = 6;

    private byte[] kept = new byte[0];

    public static String of(Path file) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            stream.skipNBytes(Math.max(0, Files.size(file) - BYTES));
            Tail tail = new Tail();
            tail.accept(ByteBuffer.wrap(stream.readNBytes(BYTES)));
            return tail.asSuffix();
        }
    }

    @Override
    public synchronized void accept(ByteBuffer chunk) {
        int fresh = Math.min(BYTES, chunk.remaining());
        int old = Math.min(kept.length, BYTES - fresh);
        kept = Arrays.copyOfRange(kept, kept.length - old, kept.length + fresh);
        chunk.get(chunk.limit() - fresh, kept, old, fresh);
    }

    /** The last lines, ready to follow a sentence; empty when nothing was written. */
    public synchronized String asSuffix() {
        List<String> lines = new String(kept, UTF_8).strip().lines().toList();
        // A first line that was cut could hold half of a private path, which redaction would miss.
        int first = Math.max(kept.length == BYTES && lines.size() > 1 ? 1 : 0, lines.size() - LINES);
        return lines.isEmpty()
                ? ""
                : "; its error output ends:\n" + String.join("\n", lines.subList(first, lines.size()));
    }
}
