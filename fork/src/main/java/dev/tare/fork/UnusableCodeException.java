package dev.tare.fork;

/** Users' code cannot be used as it stands. The message is all that they need, so no trace is shown. */
final class UnusableCodeException extends Exception {
    private static final long serialVersionUID = 1;

    UnusableCodeException(String message) {
        super(message);
    }
}
