package dev.tare.probe;

/** Plays phases on one kind of main loop. All that is done with the gaps afterwards is the same for every kind. */
interface Player {
    String toolkit();

    /** Throws {@link IllegalArgumentException} for a step that this loop cannot run. */
    void check(Phase phase, Settings settings);

    Take play(Phase phase, Settings settings, ControlThread control) throws Halt, InterruptedException;
}
