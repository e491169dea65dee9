package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A file's text as UTF-8, walked line by line without copying. */
final class LineCursor {
    /** Patterns see this many bytes of a line, which bounds their cost and is more than any result needs. */
    private static final int LONGEST_HEAD = 2000;

    private static final int JUMP = 1024;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;

    final byte[] bytes;

    /** The current line is from {@code start} to {@code end}, without its line ending. */
    int start;

    int end;
    int number;
    private int next;
    private final Claims claimed;

    /** The lines that readers have claimed. */
    private static final class Claims {
        final BitSet lines = new BitSet();

        /** For some claimed lines, where the next one starts, so that a long run of them need not be walked again. */
        final NavigableMap<Integer, Integer> nextStarts = new TreeMap<>();
    }

    LineCursor(byte[] bytes) {
        this(bytes, new Claims());
    }

    LineCursor(CharSequence text) {
        this(text.toString().getBytes(UTF_8));
    }

    private LineCursor(byte[] bytes, Claims claimed) {
        this.claimed = claimed;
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

    /** The same text from its start. The two cursors share their claims. */
    LineCursor again() {
        return new LineCursor(bytes, claimed);
    }

    boolean contains(char ascii) {
        return indexOfEither(0, ascii, ascii) < bytes.length;
    }

    boolean nextLine() {
        if (next >= bytes.length) {
            return false;
        }
        start = next;
        end = indexOfEither(start, '\n', '\r');
        int at = end;
        while (at < bytes.length && bytes[at] == '\r') {
            at++;
        }
        next = at < bytes.length && bytes[at] == '\n' ? at + 1 : at;
        number++;
        return true;
    }

    /** Moves to the next line that no reader has claimed. */
    boolean nextUnclaimed() {
        if (claimed.lines.get(number + 1)) {
            Map.Entry<Integer, Integer> jump =
                    claimed.nextStarts.lowerEntry(claimed.lines.nextClearBit(number + 1) - 1);
            if (jump != null && jump.getKey() > number) {
                number = jump.getKey();
                next = jump.getValue();
            }
        }
        while (nextLine()) {
            if (!isClaimed()) {
                return true;
            }
        }
        return false;
    }

    /** Marks the current line as read, so that the reader of another format does not take it too. */
    void claim() {
        claimed.lines.set(number);
        if (number % JUMP == 0) {
            claimed.nextStarts.put(number, next);
        }
    }

    boolean isClaimed() {
        return claimed.lines.get(number);
    }

    /** The length of the text if neither character follows. Tests eight bytes at a time, since files are large. */
    private int indexOfEither(int from, char first, char second) {
        int at = from;
        for (; at <= bytes.length - Long.BYTES; at += Long.BYTES) {
            long word = (long) WORDS.get(bytes, at);
            long a = word ^ (first * ONES);
            long b = word ^ (second * ONES);
            if (((((a - ONES) & ~a) | ((b - ONES) & ~b)) & (ONES << 7)) != 0) { // a byte of a or b is zero
                break;
            }
        }
        while (at < bytes.length && bytes[at] != first && bytes[at] != second) {
            at++;
        }
        return at;
    }

    /** The current line or, if it is very long, its start. */
    String head() {
        return string(start, Math.min(end, start + LONGEST_HEAD));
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
