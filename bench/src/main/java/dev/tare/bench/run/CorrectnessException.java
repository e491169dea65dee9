package dev.tare.bench.run;

import org.jspecify.annotations.Nullable;

/** An implementation failed the gate. The message is the reason, on one line and without the implementation's name. */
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
