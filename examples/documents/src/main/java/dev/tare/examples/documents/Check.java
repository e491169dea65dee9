package dev.tare.examples.documents;

/** A benchmark that does the wrong work must fail, or dropping work would read as a speed-up. */
final class Check {
    private Check() {}

    static int same(int expected, int actual) {
        if (expected != actual) {
            throw wrong(expected, actual);
        }
        return actual;
    }

    static String same(String expected, String actual) {
        if (!expected.equals(actual)) {
            throw wrong(expected, actual);
        }
        return actual;
    }

    // The message is built only on failure, so that a check adds nothing to B/op.
    private static IllegalStateException wrong(Object expected, Object actual) {
        return new IllegalStateException("expected " + expected + ", got " + actual);
    }
}
