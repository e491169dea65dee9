package dev.tare.fork.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tare.bench.run.MatrixDeclaration.ClaimInfo;
import dev.tare.bench.run.MatrixDeclaration.ContractInfo;
import dev.tare.bench.run.MatrixDeclaration.EntryInfo;
import dev.tare.bench.run.MatrixDeclaration.WorkloadInfo;
import dev.tare.bench.run.PreparedCell;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openjdk.jmh.annotations.Mode;

class MessageChannelTest {
    /** Hands back what was written to it, three bytes at a time, as a busy socket might. */
    private static final class Loopback implements ByteChannel {
        final Deque<Byte> bytes = new ArrayDeque<>();

        @Override
        public int write(ByteBuffer source) {
            int count = Math.min(3, source.remaining());
            for (int i = 0; i < count; i++) {
                bytes.add(source.get());
            }
            return count;
        }

        @Override
        public int read(ByteBuffer target) {
            int count = Math.min(Math.min(3, bytes.size()), target.remaining());
            for (int i = 0; i < count; i++) {
                target.put(bytes.remove());
            }
            return count == 0 ? -1 : count;
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }

    private final Loopback socket = new Loopback();
    private final MessageChannel channel = new MessageChannel(socket);

    static List<Object> messages() {
        Path file = Path.of("/a folder/file");
        ForkRequest.RunIteration iteration = new ForkRequest.RunIteration(Long.MAX_VALUE, 7, true, false);
        ContractInfo contract = new ContractInfo(
                "sort",
                null,
                "B/s",
                List.of(new WorkloadInfo("small", 1, Long.MIN_VALUE, Map.of("size", "10"))),
                List.of(new EntryInfo("ours", "1.0", true, null), new EntryInfo("jdk", "17", false, "no API")));
        ForkReply.FoundMatrix matrix = new ForkReply.FoundMatrix(
                "Sorting", List.of(contract), List.of(new ClaimInfo("sort", "small", 2.5, List.of("jdk"))));
        return List.of(
                new ForkRequest.DescribeJvm(),
                new ForkRequest.Discover(file, null, List.of(file, file), List.of()),
                new ForkRequest.CompileHarnesses(List.of("a.B", "")),
                new ForkRequest.OpenBenchmark("entry", Mode.SampleTime, Map.of("größe", "😀\n"), false, 5L),
                new ForkRequest.OpenEmptyBenchmark(),
                new ForkRequest.CheckRejections("Sorting", "sort", "ours"),
                new ForkRequest.OpenCell("Sorting", "sort", "ours", "small"),
                new ForkRequest.RecheckCell(),
                iteration,
                new ForkRequest.PrepareCounting(file),
                new ForkRequest.CountAllocations(iteration),
                new ForkRequest.StartProfile(file),
                new ForkRequest.StopProfile(),
                new ForkRequest.DumpStack(),
                new ForkReply.Done(),
                new ForkReply.Failed(FailureCause.INCORRECT, "long ".repeat(20_000)),
                new ForkReply.JvmInfo("17", "name", "17+1"),
                new ForkReply.Discovery(
                        "unnamed",
                        List.of(file),
                        List.of(new ForkReply.FoundBenchmark("entry", true)),
                        List.of(matrix),
                        List.of("-X")),
                new ForkReply.CellOpened(new PreparedCell.Facts("in", "out", 3L, null, null)),
                new ForkReply.IterationScores(
                        1e-9, -0.0, 1, 2, 3, -4, List.of(new ForkReply.SecondaryScore("p0.99", "s", Double.NaN))),
                new ForkReply.Allocations(1L << 40, 2, Double.POSITIVE_INFINITY),
                new ForkReply.ProfileWritten(file, true),
                new ForkReply.StackDump(""));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("messages")
    void aMessageArrivesAsItWasSent(Object message) throws IOException {
        channel.send(message);
        channel.send(new ForkReply.Done());
        assertThat(channel.receive(Object.class)).isEqualTo(message);
        assertThat(channel.receive(ForkReply.class)).isEqualTo(new ForkReply.Done());
    }

    @Test
    void everyTypeOfMessageIsAmongTheExamples() {
        assertThat(messages().stream().<Class<?>>map(Object::getClass))
                .contains(ForkRequest.class.getPermittedSubclasses())
                .contains(ForkReply.class.getPermittedSubclasses());
    }

    @Test
    void aMapKeepsItsOrder() throws IOException {
        Map<String, String> labels = new LinkedHashMap<>();
        List.of("z", "a", "m").forEach(key -> labels.put(key, key));
        channel.send(new WorkloadInfo("small", 1, 0, labels));
        assertThat(channel.receive(WorkloadInfo.class).labels().keySet()).containsExactly("z", "a", "m");
    }

    @Test
    void aForkThatDiesInTheMiddleOfAMessageEndsTheInput() throws IOException {
        channel.send(new ForkReply.StackDump("frames"));
        socket.bytes.removeLast();
        assertThatThrownBy(() -> channel.receive(ForkReply.class)).isInstanceOf(EOFException.class);
    }
}
