package dev.tare.core.model;

/** What a comparison shows about the candidate. */
public enum Verdict {
    /** The whole interval lies within the threshold. */
    SAME,
    BETTER,
    WORSE,
    /** Typical runs say one thing and rare slow runs the opposite. */
    MIXED,
    /** The data cannot tell, which is not the same as no difference. */
    INCONCLUSIVE
}
