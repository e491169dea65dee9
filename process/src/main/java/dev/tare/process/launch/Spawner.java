package dev.tare.process.launch;

import java.io.IOException;

/** Chooses the thread that starts a process, so that the process can inherit something, such as a trace, from it. */
public interface Spawner {
    Spawner DIRECT = new Spawner() {
        @Override
        public <T> T spawn(Start<T> start) throws IOException {
            return start.call();
        }
    };

    /** Starts a process, and does as little else as it can. */
    interface Start<T> {
        T call() throws IOException;
    }

    <T> T spawn(Start<T> start) throws IOException;
}
