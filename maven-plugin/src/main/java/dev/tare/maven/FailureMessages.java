package dev.tare.maven;

import org.jspecify.annotations.Nullable;

/** Explains tare's exit statuses in sentences, since Maven turns all of them into the same failure. */
final class FailureMessages {
    private FailureMessages() {}

    static String of(String module, int status, boolean withRevisions) {
        String cause = switch (status) {
            case 1 -> "a benchmark or a check failed; the report above says which";
            case 2 -> "nothing was measured, for the reason above";
            case 3 ->
                "a gate failed: a benchmark is slower than tare.failIfSlower allows or is missing, or a claim does not hold";
            case 4 -> "tare.failIfSlower could be neither passed nor failed in time; raise tare.maxTime or tare.count";
            default -> "tare was interrupted";
        };
        return module + ": " + cause + " (status " + status + ")."
                + (status == 2 && withRevisions
                        ? " If a benchmark is newer than the revision, name its source with -Dtare.overlay."
                        : "");
    }

    static String lost(String module, String baseline) {
        return module + ": tare.failIfSlower cannot pass, since the working tree has none of the benchmarks that '"
                + baseline + "' has here.";
    }

    static String removed(String module, String baseline) {
        return module + ": tare.failIfSlower cannot pass, since '" + baseline
                + "' has benchmarks in this module, which is no longer part of the build."
                + " If you meant to remove it, name the modules to measure with -pl.";
    }

    static boolean isSignal(int status) {
        return status > 128;
    }

    static String nothingFound(@Nullable String filter) {
        return "No module has a @Benchmark method or a Matrix"
                + (filter == null ? "" : " that matches '" + filter + "'")
                + " among its test sources. They need org.openjdk.jmh:jmh-core or dev.tare:tare-bench as a dependency.";
    }
}
