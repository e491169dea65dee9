package dev.tare.probe;

import java.util.Map;

/**
 * What one playing of a phase recorded.
 *
 * @param began by {@link System#nanoTime}, to set the control thread's stalls against
 * @param seesCollections false where the log's silence on collections says nothing
 */
record PhaseRecording(
        FrameLog frames,
        long began,
        boolean seesCollections,
        GapStacks stacks,
        Map<String, String> configuration,
        Map<String, Double> counters,
        Map<String, Double> invariants) {}
