package dev.tare.probe;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;

/** Gives frames to a loop that has none, as a display would: at a fixed rate, and with at most one waiting. */
final class FramePacer implements FrameSource.Subscription {
    private enum State {
        IDLE,
        POSTED,
        RUNNING,
        /** A frame fell due while another ran. It is posted afterwards, behind the work that the other queued. */
        OWED
    }

    private final Executor loop;
    private final FrameSource.Receiver receiver;
    private final long budget;
    private final AtomicReference<State> state = new AtomicReference<>(State.IDLE);
    private final Runnable frame = this::frame;
    private final Thread thread = new Thread(this::beat, "tare pacer");
    private volatile boolean cancelled;

    private FramePacer(Executor loop, FrameSource.Receiver receiver, Duration budget) {
        this.loop = loop;
        this.receiver = receiver;
        this.budget = budget.toNanos();
    }

    static FramePacer start(Executor loop, FrameSource.Receiver receiver, Duration budget) {
        FramePacer pacer = new FramePacer(loop, receiver, budget);
        pacer.thread.setDaemon(true);
        pacer.thread.start();
        return pacer;
    }

    @Override
    public void cancel() {
        cancelled = true;
        LockSupport.unpark(thread);
    }

    private void beat() {
        long due = System.nanoTime();
        while (!cancelled) {
            long late = System.nanoTime() - due;
            if (late < 0) {
                LockSupport.parkNanos(-late);
                continue;
            }
            due += (late / budget + 1) * budget;
            State before = state.getAndUpdate(
                    now -> now == State.IDLE ? State.POSTED : now == State.RUNNING ? State.OWED : now);
            if (before == State.IDLE) {
                post();
            }
        }
    }

    private void frame() {
        state.set(State.RUNNING);
        receiver.frame();
        if (!state.compareAndSet(State.RUNNING, State.IDLE) && !cancelled) {
            state.set(State.POSTED);
            post();
        }
    }

    private void post() {
        try {
            loop.execute(frame);
        } catch (RuntimeException refused) {
            receiver.fail(refused);
        }
    }
}
