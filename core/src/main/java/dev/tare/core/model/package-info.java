/**
 * A result as plain data: benchmarks, raw samples with their rounds, comparisons, the environment and caveats.
 * {@code rounds} fills it, {@code judge} adds its verdicts and {@code file} stores it.
 */
@NullMarked
package dev.tare.core.model;

import org.jspecify.annotations.NullMarked;
