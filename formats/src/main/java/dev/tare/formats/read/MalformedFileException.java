package dev.tare.formats.read;

/** What is wrong at one place in a file. {@link ResultFiles} adds the file's name. */
final class MalformedFileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MalformedFileException(String message) {
        super(message);
    }

    static MalformedFileException atLine(int line, String cause) {
        return new MalformedFileException("line " + line + ": " + cause);
    }
}
