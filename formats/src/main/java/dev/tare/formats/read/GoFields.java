package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.regex.Pattern;

/** The blank-separated fields of the current line of a text. One instance serves every line. */
final class GoFields {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern NOT_A_NUMBER = Pattern.compile("NaN|[-+]?Inf");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?(0,\\d+|\\d{4,},\\d+|\\d+,(\\d{1,2}|\\d{4,}))");

    /** Below this many digits, dividing by a power of ten rounds exactly as parsing does. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private static final double[] STEPS =
            Arrays.stream(POWERS).map(power -> 1 / power).toArray();

    int count;
    private byte[] bytes = new byte[0];
    private int[] bounds = new int[64];
    private double[] values = new double[32];
    private double[] steps = new double[32];

    void split(LineCursor text) {
        byte[] line = text.bytes;
        int end = text.end;
        int found = 0;
        for (int at = text.start; at < end; at++) {
            if (line[at] != ' ' && line[at] != '\t') {
                if (found == bounds.length) {
                    bounds = Arrays.copyOf(bounds, 2 * found);
                    values = new double[found];
                    steps = new double[found];
                }
                bounds[found++] = at;
                do {
                    at++;
                } while (at < end && (line[at] > ' ' || (line[at] != ' ' && line[at] != '\t')));
                bounds[found++] = at;
            }
        }
        bytes = line;
        count = found / 2;
    }

    boolean startsWith(int field, byte[] prefix) {
        int start = bounds[2 * field];
        return bounds[2 * field + 1] - start >= prefix.length && matches(start, prefix);
    }

    /** Whether the field, less its first {@code skip} bytes, is this. */
    boolean is(int field, int skip, byte[] other) {
        int start = bounds[2 * field] + skip;
        return bounds[2 * field + 1] - start == other.length && matches(start, other);
    }

    String string(int field, int skip) {
        int start = bounds[2 * field] + skip;
        return new String(bytes, start, bounds[2 * field + 1] - start, UTF_8);
    }

    boolean isCount(int field) {
        for (int at = bounds[2 * field]; at < bounds[2 * field + 1]; at++) {
            if (bytes[at] < '0' || bytes[at] > '9') {
                return false;
            }
        }
        return true;
    }

    /** Whether this field is an iteration count followed by pairs of value and unit. If so, {@link #value} works. */
    boolean isResultFrom(int first) {
        if (count - first < 3 || (count - first) % 2 == 0 || !isCount(first)) {
            return false;
        }
        for (int field = first + 1; field < count; field += 2) {
            if (!parse(field)) {
                return false;
            }
        }
        return true;
    }

    double value(int field) {
        return values[field];
    }

    /** What the last digit of a {@link #value} is worth. */
    double step(int field) {
        return steps[field];
    }

    boolean isZero(int field) {
        return bounds[2 * field + 1] - bounds[2 * field] == 1 && bytes[bounds[2 * field]] == '0';
    }

    private boolean matches(int start, byte[] other) {
        byte[] line = bytes; // for words this short, a loop is quicker than Arrays.equals
        int at = other.length - 1;
        while (at >= 0 && line[start + at] == other[at]) {
            at--;
        }
        return at < 0;
    }

    private boolean parse(int field) {
        int start = bounds[2 * field];
        int end = bounds[2 * field + 1];
        long digits = 0;
        int point = -1;
        for (int at = start; at < end; at++) {
            int digit = bytes[at] - '0';
            if (digit >= 0 && digit <= 9 && at - start < EXACT_DIGITS) {
                digits = digits * 10 + digit;
            } else if (bytes[at] == '.' && point < 0 && at > start) {
                point = at;
            } else {
                return parseSlowly(field);
            }
        }
        steps[field] = point < 0 ? 1 : STEPS[end - point - 1];
        values[field] = point < 0 ? (double) digits : digits / POWERS[end - point - 1];
        return true;
    }

    /** A comma is taken for a decimal point only where it cannot be grouping thousands. */
    private boolean parseSlowly(int field) {
        String text = string(field, 0);
        boolean number =
                NUMBER.matcher(text).matches() || DECIMAL_COMMA.matcher(text).matches();
        values[field] = number ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
        steps[field] = Printed.of(text).step();
        return number || NOT_A_NUMBER.matcher(text).matches();
    }
}
