package dev.tare.probe;

/** Runs phases on one kind of main loop, and records their frames. */
interface PhaseRunner {
    String toolkit();

    /** Throws {@link IllegalArgumentException} for a step that this loop cannot run. */
    void check(Phase phase, ScenarioSettings settings);

    PhaseRecording run(Phase phase, ScenarioSettings settings, ControlThread control)
            throws PhaseAbortedException, InterruptedException;
}
