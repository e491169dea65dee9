package dev.tare.jvm;

/** A fork could not do what it was asked. The message says why, to the user. */
final class ForkFailure extends Exception {
    private static final long serialVersionUID = 1;

    enum Cause {
        THREW,
        DISQUALIFIED,
        HUNG,
        DIED,
        INSTRUMENTED
    }

    final Cause how;

    ForkFailure(Cause how, String reason) {
        super(reason);
        this.how = how;
    }

    String reason() {
        return String.valueOf(getMessage());
    }

    /** Without the trace or the output. */
    String firstLine() {
        return reason().lines().findFirst().orElse("");
    }
}
