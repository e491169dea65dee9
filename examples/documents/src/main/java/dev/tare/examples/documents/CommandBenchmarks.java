package dev.tare.examples.documents;

import dev.tare.examples.documents.model.Peer;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * One completed command at a time, to each of some real processes in turn: latency, not saturation. B/op counts this
 * JVM's heap and nothing of the peers.
 */
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Thread)
public class CommandBenchmarks {
    @Param({"1", "8", "16"})
    public int peers;

    private final List<Peer> started = new ArrayList<>();
    private long sent;

    @Setup
    public void start() throws IOException, URISyntaxException {
        for (int i = 0; i < peers; i++) {
            started.add(new Peer("peer" + i));
        }
        // A process that has been started is not yet ready. Its first reply is waited for here, outside the timer.
        for (int i = 0; i < peers; i++) {
            roundTrip();
        }
    }

    @TearDown
    public void stop() throws IOException {
        for (Peer peer : started) {
            peer.close();
        }
    }

    /** Commands are numbered, so that a stale reply or one from the wrong peer fails. */
    @Benchmark
    public String roundTrip() throws IOException {
        int peer = (int) (sent % peers);
        String command = "speak " + sent++;
        return Check.same("peer" + peer + " did " + command, started.get(peer).send(command));
    }
}
