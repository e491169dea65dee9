package dev.tare.cli;

/** What scripts can rely on. A signal gives 128 plus its number. */
final class ExitStatus {
    /** Says nothing about whether the figures are good. */
    static final int MEASURED = 0;

    /** A run or a check failed. What was measured is still saved. */
    static final int FAILED = 1;

    /** Nothing was run or overwritten. */
    static final int USAGE = 2;

    private ExitStatus() {}
}
