package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A file's text as UTF-8, walked line by line without copying. */
final class LineCursor {
    private static final Pattern COLOUR = Pattern.compile("\u001b\\[[\\d;]*[A-Za-z]");

    /** What CI logs and build tools put before each line. */
    private static final Pattern PREFIX =
            Pattern.compile("^(\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z )?(\\[(info|INFO)] ?)?", Pattern.MULTILINE);

    private static final int PIECE = 1 << 16;

    final byte[] bytes;

    /** The current line is from {@code start} to {@code end}, without its line ending. */
    int start;

    int end;
    int number;
    private int next;

    LineCursor(byte[] bytes) {
        this.bytes = bytes;
    }

    static LineCursor decode(byte[] raw) throws IOException {
        BOMInputStream stream = BOMInputStream.builder()
                .setByteArray(raw)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new LineCursor(
                stream.hasBOM()
                        ? new String(stream.readAllBytes(), Charset.forName(stream.getBOMCharsetName())).getBytes(UTF_8)
                        : raw);
    }

    static String undecorated(String text) {
        return PREFIX.matcher(COLOUR.matcher(text).replaceAll("")).replaceAll("");
    }

    /** Whether some ASCII text occurs within the given number of 64 KiB pieces from the start. */
    boolean contains(String ascii, int pieces) {
        for (int piece = 0; piece < pieces && (long) piece * PIECE < bytes.length; piece++) {
            int length = Math.min(bytes.length - piece * PIECE, PIECE + ascii.length());
            if (new String(bytes, piece * PIECE, length, ISO_8859_1).contains(ascii)) {
                return true;
            }
        }
        return false;
    }

    /** The same lines without colour codes and log prefixes. */
    LineCursor undecorated() {
        return new LineCursor(undecorated(new String(bytes, UTF_8)).getBytes(UTF_8));
    }

    /** The same text from its start. */
    LineCursor again() {
        return new LineCursor(bytes);
    }

    boolean nextLine() {
        if (next >= bytes.length) {
            return false;
        }
        start = next;
        int at = start;
        while (at < bytes.length && bytes[at] != '\n' && bytes[at] != '\r') {
            at++;
        }
        end = at;
        while (at < bytes.length && bytes[at] == '\r') {
            at++;
        }
        next = at < bytes.length && bytes[at] == '\n' ? at + 1 : at;
        number++;
        return true;
    }

    String line() {
        return string(start, end);
    }

    String string(int from, int to) {
        return new String(bytes, from, to - from, UTF_8);
    }

    /** Whether the file stops in this line, with no line ending. */
    boolean isCutOff() {
        return end == bytes.length;
    }
}
