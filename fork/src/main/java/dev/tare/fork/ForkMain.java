package dev.tare.fork;

import static java.util.Objects.requireNonNull;

import dev.tare.bench.run.CorrectnessException;
import dev.tare.fork.Message.Kind;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** A fork: it answers tare's requests over the socket that its argument names, and ends when that closes. */
public final class ForkMain {
    static final String LISTENER = "tare-listener";

    /** For shutdown hooks, such as one that removes a benchmark's temporary files. */
    private static final long MILLIS_TO_EXIT = 1000;

    private @Nullable BenchmarkDiscovery discovery;
    private @Nullable JmhTrial trial;
    private @Nullable LoadedMatrix cells;
    private @Nullable AllocationRecorder allocations;
    private @Nullable CpuProfiler profiler;

    private ForkMain() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        MessageChannel wire = new MessageChannel(SocketChannel.open(UnixDomainSocketAddress.of(arguments[0])));
        BlockingQueue<Message> requests = new LinkedBlockingQueue<>();
        new Thread(() -> listen(wire, requests), LISTENER).start();
        ForkMain fork = new ForkMain();
        while (true) {
            Message reply = fork.answer(requests.take());
            Thread.interrupted(); // a flag that users' code left set would close the socket
            wire.send(reply);
        }
    }

    /** Goes on listening while a benchmark runs, so that even one that hangs cannot outlive tare. */
    private static void listen(MessageChannel wire, BlockingQueue<Message> requests) {
        try {
            while (true) {
                Message request = wire.receive();
                if (request.kind == Kind.STACK) {
                    wire.send(new Message(Kind.STACK).with(Key.REASON, StackTraces.whereItIs()));
                } else {
                    requests.add(request);
                }
            }
        } catch (IOException tareIsDone) {
            exit();
        }
    }

    private static void exit() {
        try {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            new Thread(() -> Runtime.getRuntime().exit(0)).start();
            Thread.sleep(MILLIS_TO_EXIT);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private Message answer(Message request) {
        try {
            return carryOut(request);
        } catch (CorrectnessException e) {
            return new Message(Kind.INCORRECT).with(Key.REASON, e.getMessage());
        } catch (UnusableCodeException e) {
            return new Message(Kind.FAILED).with(Key.REASON, e.getMessage());
        } catch (Throwable e) {
            return new Message(Kind.FAILED).with(Key.REASON, "it threw " + StackTraces.of(e));
        }
    }

    private Message carryOut(Message request) throws Exception {
        Message reply = Message.done();
        switch (request.kind) {
            case HELLO -> InstrumentationCheck.describeJvm(reply);
            case DISCOVER -> {
                discovery = new BenchmarkDiscovery(request);
                discovery.run(request, reply);
            }
            case COMPILE_HARNESSES -> requireNonNull(discovery).compileHarnesses(request.texts(Key.BENCHMARKS));
            case OPEN_BENCHMARK -> {
                trial = JmhTrial.ofBenchmark(request);
                reply.with(Key.INSTRUMENTATION, InstrumentationCheck.inClass(trial.harness()));
            }
            case OPEN_EMPTY -> trial = JmhTrial.ofOwn(EmptyBenchmark.class, "nothing", request);
            case REJECTIONS -> cells(request).checkRejections(request);
            case OPEN_CELL -> trial = cells(request).open(request, reply);
            case CLOSE_CELL -> requireNonNull(cells).close();
            case TURN -> turn(requireNonNull(trial), request, reply);
            case START_COUNTING -> allocations = new AllocationRecorder(Path.of(request.text(Key.FILE)));
            case START_PROFILE -> profiler = CpuProfiler.start(request.text(Key.FILE));
            case STOP_PROFILE -> reply.with(Key.FILE, requireNonNull(profiler).stop());
            default -> throw new IllegalArgumentException(request.kind.name());
        }
        return reply;
    }

    private void turn(JmhTrial open, Message request, Message reply) throws Exception {
        if (request.is(Key.COUNTED)) {
            requireNonNull(allocations).count(open, request, reply);
        } else {
            open.turn(request, reply);
        }
    }

    private LoadedMatrix cells(Message request) throws ReflectiveOperationException, UnusableCodeException {
        if (cells == null) {
            cells = new LoadedMatrix(request.text(Key.MATRIX));
        }
        return cells;
    }
}
