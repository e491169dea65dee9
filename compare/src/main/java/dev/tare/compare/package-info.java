/**
 * Saved results compared with each other: arranged by {@code query}, judged by the unpaired statistics, and gated.
 */
@NullMarked
package dev.tare.compare;

import org.jspecify.annotations.NullMarked;
