package dev.tare.fork.protocol;

/** Why a fork did not do what it was asked. The fork reports the first three causes, and tare detects the others. */
public enum FailureCause {
    THREW,
    /** An implementation failed its matrix's correctness check. */
    INCORRECT,
    /** A coverage agent or a debugger is present. */
    INSTRUMENTED,
    HUNG,
    DIED
}
