package dev.tare.probe;

import dev.tare.core.text.Numbers;
import org.jspecify.annotations.Nullable;

/** A phase could not run to its end. It gets no figures, since its gaps so far would look better than the truth. */
final class PhaseAbortedException extends Exception {
    private static final long serialVersionUID = 1;

    PhaseAbortedException(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }

    static String silence(ScenarioSettings settings) {
        return "the main loop gave no frame for " + Numbers.plain(settings.patience() / 1e9) + " s";
    }
}
