package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** Decodes text whose encoding or line endings an editor or git may have changed. */
public final class SavedText {
    private SavedText() {}

    /** Without a byte-order mark, and with Unix line endings. A byte that is not UTF-8 becomes U+FFFD. */
    public static String of(byte[] bytes) throws IOException {
        return new String(LineCursor.decode(bytes).bytes, UTF_8).replaceAll("\r+\n?", "\n");
    }
}
