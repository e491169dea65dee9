package dev.tare.jvm.forks;

/** A fork could not do what it was asked. The message says why, to the user. */
public final class ForkFailure extends Exception {
    private static final long serialVersionUID = 1;

    public enum Cause {
        THREW,
        INCORRECT,
        HUNG,
        DIED,
        INSTRUMENTED
    }

    public final Cause how;

    ForkFailure(Cause how, String reason) {
        super(reason);
        this.how = how;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    /** Without the trace or the output. */
    public String firstLine() {
        return reason().lines().findFirst().orElse("");
    }
}
