package dev.tare.formats.read;

/** What is wrong at one place in a file. {@link ResultFiles} adds the file's name. */
final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;

    Malformed(String message) {
        super(message);
    }

    static Malformed atLine(int line, String cause) {
        return new Malformed("line " + line + ": " + cause);
    }
}
