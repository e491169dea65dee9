/**
 * Joins the results of a run that was split among machines. The splitting is that of {@code evidence.suite} for
 * entries, and of {@code jvm} for benchmarks.
 */
@NullMarked
package dev.tare.evidence.shard;

import org.jspecify.annotations.NullMarked;
