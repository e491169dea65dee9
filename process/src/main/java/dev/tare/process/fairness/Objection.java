package dev.tare.process.fairness;

import dev.tare.process.revision.RedirectedVariable;
import dev.tare.process.revision.SideBuilder;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A reason why a comparison would not be fair.
 *
 * @param correction a change to how the sides are made that may remove it
 * @param isAboutSharing whether {@code --allow-shared} overrides it
 */
record Objection(String message, String fix, @Nullable Correction correction, boolean isAboutSharing) {

    /** Adds one correction to those so far, or returns them unchanged if it has already been tried. */
    interface Correction extends UnaryOperator<SideBuilder.Corrections> {}

    static Objection toSharing(String message, String fix) {
        return toSharing(message, fix, null);
    }

    static Objection toSharing(String message, String fix, @Nullable RedirectedVariable redirection) {
        return new Objection(
                message,
                fix + "; if the sides really should share it, add --allow-shared",
                redirection == null ? null : corrections -> corrections.with(redirection),
                true);
    }

    static Objection of(String message, String fix) {
        return new Objection(message, fix, null, false);
    }

    /** The objection as the reason of a failed benchmark. */
    String reason() {
        return "no verdict: " + message + "; " + fix;
    }
}
