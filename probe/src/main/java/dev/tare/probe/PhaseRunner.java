package dev.tare.probe;

/** Plays phases on one kind of main loop. All that is done with the gaps afterwards is the same for every kind. */
interface PhaseRunner {
    String toolkit();

    /** Throws {@link IllegalArgumentException} for a step that this loop cannot run. */
    void check(Phase phase, ScenarioSettings settings);

    PhaseRecording play(Phase phase, ScenarioSettings settings, ControlThread control)
            throws PhaseAbortedException, InterruptedException;
}
