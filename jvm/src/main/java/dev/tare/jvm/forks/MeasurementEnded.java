package dev.tare.jvm.forks;

/** The user or the time limit has ended the measurement in the middle of a round. */
public final class MeasurementEnded extends RuntimeException {
    private static final long serialVersionUID = 1;
}
