package dev.tare.core.model;

import org.jspecify.annotations.Nullable;

/** Wrong usage or unreadable input, found before anything was run or overwritten. The message is for the user. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final @Nullable String hint;

    public UsageException(String message) {
        this(message, null);
    }

    public UsageException(String message, @Nullable String hint) {
        super(message);
        this.hint = hint;
    }

    /** The evidence names the coverage tool, race detector or debugger. */
    public static UsageException instrumented(String evidence) {
        return new UsageException(
                "this run is instrumented (" + evidence + "), so its figures say nothing about the real code",
                "measure without " + evidence);
    }

    /** What to try instead. */
    public @Nullable String hint() {
        return hint;
    }
}
