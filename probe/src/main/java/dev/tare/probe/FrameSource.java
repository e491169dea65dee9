package dev.tare.probe;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Executor;

/** A main loop in this JVM. See {@link SwingFrames}, {@link FxFrames} and {@link #of}; a game loop can be its own. */
public interface FrameSource {
    /** Takes the frames of one phase. */
    interface Receiver {
        /** To be called on the main loop, once a frame. It throws nothing. */
        void frame();

        /** Says from any thread that no more frames will come. */
        void fail(Throwable cause);
    }

    /** Ends the frames. It must not wait for the loop, which may be stuck. */
    interface Subscription {
        void cancel();
    }

    /** A loop that runs tasks one at a time, such as Netty's. It is given a task once in every frame budget. */
    static FrameSource of(Executor loop) {
        return (receiver, budget) -> FramePacer.start(loop, receiver, budget);
    }

    /** Has frames delivered from now on, and returns at once. A loop with a pace of its own ignores the budget. */
    Subscription subscribe(Receiver receiver, Duration budget);

    default String toolkit() {
        return "executor";
    }

    /** What the layout depends on, such as {@code font} and {@code scale}. Called on the main loop. */
    default Map<String, String> configuration() {
        return Map.of();
    }

    /** The loop's clock. Only a simulated loop needs another. */
    default long nanoTime() {
        return System.nanoTime();
    }
}
