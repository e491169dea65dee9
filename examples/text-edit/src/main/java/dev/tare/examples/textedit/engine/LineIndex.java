package dev.tare.examples.textedit.engine;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Maps between offsets and positions in one text. */
public final class LineIndex {
    private final String text;
    private final int[] starts;

    public LineIndex(String text) {
        this.text = text;
        IntStream.Builder lines = IntStream.builder().add(0);
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
            lines.add(end + 1);
        }
        starts = lines.build().toArray();
    }

    public Position position(int offset, Encoding encoding) {
        requireBoundary(text, offset);
        int found = Arrays.binarySearch(starts, offset);
        int line = found >= 0 ? found : -found - 2;
        if (encoding == Encoding.UTF16) {
            return new Position(line + 1, offset - starts[line]);
        }
        int units = 0;
        for (int at = starts[line]; at < offset; ) {
            int point = text.codePointAt(at);
            units += encoding.width(point);
            at += Character.charCount(point);
        }
        return new Position(line + 1, units);
    }

    public int offset(Position position, Encoding encoding) {
        if (position.line() < 1 || position.line() > starts.length || position.character() < 0) {
            throw new Rejected.OutOfRange(position);
        }
        int at = starts[position.line() - 1];
        int end = position.line() == starts.length ? text.length() : starts[position.line()] - 1;
        int left = position.character();
        if (encoding == Encoding.UTF16 && left <= end - at) {
            return requireBoundary(text, at + left);
        }
        while (left > 0 && at < end) {
            int point = text.codePointAt(at);
            left -= encoding.width(point);
            at += Character.charCount(point);
        }
        if (left != 0) {
            throw left > 0 ? new Rejected.OutOfRange(position) : new Rejected.SplitScalar(position);
        }
        return at;
    }

    static int requireBoundary(String text, int offset) {
        if (offset < 0 || offset > text.length()) {
            throw new Rejected.OutOfRange("offset " + offset);
        }
        if (offset > 0
                && offset < text.length()
                && Character.isSurrogatePair(text.charAt(offset - 1), text.charAt(offset))) {
            throw new Rejected.SplitScalar("offset " + offset);
        }
        return offset;
    }
}
