package dev.tare.process.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tare.core.file.Sha256;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An output of any length, reduced to what it takes to compare it and to say where it differs. */
final class OutputDigest implements Consumer<ByteBuffer> {
    private static final int HEAD_BYTES = 1 << 20;

    private final MessageDigest digest = Sha256.start();
    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private byte @Nullable [] hash;
    private long length;

    static OutputDigest of(Path file) throws IOException {
        OutputDigest output = new OutputDigest();
        try (InputStream stream = Files.newInputStream(file)) {
            for (byte[] chunk = stream.readNBytes(HEAD_BYTES);
                    chunk.length > 0;
                    chunk = stream.readNBytes(HEAD_BYTES)) {
                output.accept(ByteBuffer.wrap(chunk));
            }
        }
        return output;
    }

    @Override
    public void accept(ByteBuffer chunk) {
        byte[] first = new byte[Math.min(chunk.remaining(), HEAD_BYTES - head.size())];
        chunk.get(chunk.position(), first);
        head.writeBytes(first);
        length += chunk.remaining();
        digest.update(chunk);
    }

    boolean isEmpty() {
        return length == 0;
    }

    /** How this output differs from the expected one, if it does. No more bytes may be added after this call. */
    Optional<String> difference(OutputDigest expected) {
        if (Arrays.equals(hash(), expected.hash())) {
            return Optional.empty();
        }
        String ours = head.toString(ISO_8859_1);
        String theirs = expected.head.toString(ISO_8859_1);
        String sizes = " (" + length + " bytes against " + expected.length + ")";
        if (Math.max(length, expected.length) <= HEAD_BYTES
                && asAnEditorShows(ours).equals(asAnEditorShows(theirs))) {
            return Optional.of("only in line endings, a byte-order mark or white space at the end" + sizes);
        }
        if (theirs.startsWith("\u00ff\u00fe") && !ours.startsWith("\u00ff\u00fe")) {
            return Optional.of("in encoding: the expected output is UTF-16" + sizes);
        }
        int mismatch = Arrays.mismatch(ours.toCharArray(), theirs.toCharArray());
        return Optional.of(
                mismatch < 0
                        ? "after the first megabyte" + sizes
                        : "from line "
                                + (1
                                        + ours.chars()
                                                .limit(mismatch)
                                                .filter(c -> c == '\n')
                                                .count()) + sizes);
    }

    private byte[] hash() {
        if (hash == null) {
            hash = digest.digest();
        }
        return hash;
    }

    private static String asAnEditorShows(String bytes) {
        return bytes.replaceFirst("^\u00ef\u00bb\u00bf", "")
                .replace("\r\n", "\n")
                .stripTrailing();
    }
}
