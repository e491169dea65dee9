package dev.tare.core.model;

/** The figure that is compared. */
public enum Statistic {
    MEDIAN,
    P95
}
