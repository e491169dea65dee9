package dev.tare.process.command;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * How every job of a measurement is run.
 *
 * @param input each run's standard input; null for none
 * @param timeout the limit for one run of a command
 * @param accepted the exit statuses that do not count as a failure
 * @param check null unless outputs are to be checked
 * @param harness null unless the samples are what the command reports
 * @param sumsCpuTime whether user and system time are also recorded as one metric
 */
public record RunSettings(
        Shell shell,
        @Nullable Path input,
        @Nullable Duration timeout,
        IntPredicate accepted,
        @Nullable OutputCheck check,
        @Nullable HarnessReader harness,
        boolean sumsCpuTime) {}
