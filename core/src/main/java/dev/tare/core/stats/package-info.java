/**
 * Intervals and verdicts from samples. Everything here is a pure function of the data in a result, so a verdict can
 * be recomputed from its file.
 */
@NullMarked
package dev.tare.core.stats;

import org.jspecify.annotations.NullMarked;
