package dev.tare.jvm.forks;

import dev.tare.fork.protocol.FailureCause;

/** A fork could not do what it was asked. The message tells the user why. */
public final class ForkFailure extends Exception {
    private static final long serialVersionUID = 1;

    private final FailureCause cause;

    ForkFailure(FailureCause cause, String reason) {
        super(reason);
        this.cause = cause;
    }

    public boolean is(FailureCause other) {
        return cause == other;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    /** The reason without the stack trace or the fork's output. */
    public String firstLine() {
        return reason().lines().findFirst().orElse("");
    }
}
