package dev.tare.bench.run;

import org.jspecify.annotations.Nullable;

/** An implementation failed the correctness check. The message is one line, and does not name the implementation. */
public final class CorrectnessException extends Exception {
    private static final long serialVersionUID = 1;

    CorrectnessException(String reason) {
        this(reason, null);
    }

    CorrectnessException(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }

    CorrectnessException on(String occasion) {
        return new CorrectnessException(occasion + ": " + getMessage(), getCause());
    }
}
