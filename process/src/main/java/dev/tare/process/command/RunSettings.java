package dev.tare.process.command;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What is the same for every job of a measurement.
 *
 * @param input each run's standard input; null for none
 * @param timeout for one run of a command
 * @param accepted the exit statuses that are no failure
 * @param check null unless outputs are to be checked
 * @param harness null unless the samples are what the command reports
 */
public record RunSettings(
        Shell shell,
        @Nullable Path input,
        @Nullable Duration timeout,
        IntPredicate accepted,
        @Nullable OutputCheck check,
        @Nullable HarnessReader harness) {}
