package dev.tare.core.model;

/** Whether a benchmark has figures that count. Every status but {@code OK} comes with a reason. */
public enum Status {
    OK,
    FAILED,
    EXCLUDED,
    UNSUPPORTED
}
