package dev.tare.process.revision;

import dev.tare.process.launch.Cancellation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Runs slow work on files side by side, and gives it up at once when the user interrupts. */
final class ParallelTasks {
    private ParallelTasks() {}

    /** Waits for all, even when one fails. No launcher may run meanwhile, since it would reap the tasks' processes. */
    private static <T> List<T> run(List<Callable<T>> work, Cancellation cancellation) throws IOException {
        List<FutureTask<T>> tasks = work.stream().map(FutureTask::new).toList();
        tasks.forEach(task -> Thread.ofPlatform().daemon().start(task));
        while (!tasks.stream().allMatch(FutureTask::isDone)) {
            if (cancellation.isRequested()) {
                ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
                cancellation.check();
            }
            LockSupport.parkNanos(2_000_000);
        }
        List<T> results = new ArrayList<>();
        for (FutureTask<T> task : tasks) {
            if (task.state() == Future.State.FAILED) {
                switch (task.exceptionNow()) {
                    case IOException failure -> throw failure;
                    case RuntimeException failure -> throw failure;
                    case Throwable other -> throw new IllegalStateException(other);
                }
            }
            results.add(task.resultNow());
        }
        return results;
    }

    /** Runs a single task in the background, so that the user can interrupt it. */
    static <T> T call(Callable<T> task, Cancellation cancellation) throws IOException {
        return run(List.of(task), cancellation).getFirst();
    }

    interface Action<T> {
        void apply(T item) throws IOException;
    }

    static <T> void forEach(List<T> items, Action<T> action, Cancellation cancellation) throws IOException {
        Function<T, Callable<T>> task = item -> () -> {
            action.apply(item);
            return item;
        };
        run(items.stream().map(task).toList(), cancellation);
    }
}
