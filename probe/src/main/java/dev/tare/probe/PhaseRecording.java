package dev.tare.probe;

import java.util.Map;

/**
 * What was recorded during one phase.
 *
 * @param began the phase's start by {@link System#nanoTime}, for matching its gaps with the control thread's stalls
 * @param seesCollections whether garbage collections could be detected at all
 */
record PhaseRecording(
        FrameLog frames,
        long began,
        boolean seesCollections,
        GapStacks stacks,
        Map<String, String> configuration,
        Map<String, Double> counters,
        Map<String, Double> invariants) {}
