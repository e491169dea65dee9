package dev.tare.core.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measurements that were joined into one result. Each keeps its own rule, rounds and environment, since a verdict
 * means nothing under another's.
 *
 * @param ended with the date of the joined result's environment, its time window
 * @param binding null unless it was recorded as evidence
 */
public record Suite(
        List<Entry> entries,
        Instant ended,
        int exitStatus,
        @Nullable Binding binding) {
    public Suite {
        entries = List.copyOf(entries);
    }

    /**
     * One measurement.
     *
     * @param name unique within the suite
     * @param result as if it had been taken alone; its command line is the invocation that was declared
     */
    public record Entry(String name, int exitStatus, Result result) {}

    /**
     * What ties evidence to the commit of its environment.
     *
     * @param file the path of the declarations, from the top of the repository
     * @param names the entries that were asked for; empty for all
     * @param against the revisions that were asked for, beyond those declared
     * @param command the shell command that repeats the run
     */
    public record Binding(String file, List<String> names, List<String> against, String command) {
        public Binding {
            names = List.copyOf(names);
            against = List.copyOf(against);
        }
    }
}
