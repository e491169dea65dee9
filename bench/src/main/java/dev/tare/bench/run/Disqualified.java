package dev.tare.bench.run;

import org.jspecify.annotations.Nullable;

/** An implementation failed the gate. The message is the reason, on one line and without the implementation's name. */
public final class Disqualified extends Exception {
    private static final long serialVersionUID = 1;

    Disqualified(String reason) {
        this(reason, null);
    }

    Disqualified(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }

    Disqualified on(String occasion) {
        return new Disqualified(occasion + ": " + getMessage(), getCause());
    }
}
