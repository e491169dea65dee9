package dev.tare.probe;

import java.time.Duration;
import java.util.stream.Stream;

/** Runs phases on a main loop in this JVM. */
record LoopPhaseRunner(FrameSource source) implements PhaseRunner {
    @Override
    public String toolkit() {
        return source.toolkit();
    }

    @Override
    public void check(Phase phase, ScenarioSettings settings) {
        Preconditions.require(
                Stream.concat(phase.resets.stream(), phase.stepsAfterReset(settings))
                        .allMatch(LoopAction.Code.class::isInstance),
                "'" + phase.name + "' has a script, which only a web page can run");
    }

    @Override
    public PhaseRecording run(Phase phase, ScenarioSettings settings, ControlThread control)
            throws PhaseAbortedException, InterruptedException {
        PhaseExecution execution = new PhaseExecution(phase, settings, source);
        if (settings.stacks()) {
            control.onWaking(execution::sampleStack);
        }
        FrameSource.Subscription frames = source.subscribe(execution, Duration.ofNanos(settings.budget()));
        try {
            return execution.await();
        } finally {
            frames.cancel();
        }
    }
}
