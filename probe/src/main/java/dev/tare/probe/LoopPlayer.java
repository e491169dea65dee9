package dev.tare.probe;

import java.time.Duration;
import java.util.stream.Stream;

/** Plays phases on a main loop in this JVM. */
record LoopPlayer(FrameSource source) implements Player {
    @Override
    public String toolkit() {
        return source.toolkit();
    }

    @Override
    public void check(Phase phase, Settings settings) {
        Checks.require(
                Stream.concat(phase.resets.stream(), phase.stepsAfterReset(settings))
                        .allMatch(Step.Code.class::isInstance),
                "'" + phase.name + "' has a script, which only a web page can run");
    }

    @Override
    public Take play(Phase phase, Settings settings, ControlThread control) throws Halt, InterruptedException {
        Playing playing = new Playing(phase, settings, source);
        if (settings.stacks()) {
            control.onWaking(playing::sampleStack);
        }
        FrameSource.Subscription frames = source.subscribe(playing, Duration.ofNanos(settings.budget()));
        try {
            return playing.await();
        } finally {
            frames.cancel();
        }
    }
}
