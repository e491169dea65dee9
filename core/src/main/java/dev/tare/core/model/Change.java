package dev.tare.core.model;

import org.jspecify.annotations.Nullable;

/**
 * How a candidate differs from its baseline.
 *
 * @param isRatio whether the figures are candidate over baseline; else they are candidate minus baseline, because a
 *     sample was zero or negative
 * @param interval null when there are too few samples for one
 */
public record Change(
        boolean isRatio, double estimate, @Nullable Interval interval) {}
