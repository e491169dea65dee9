package dev.tare.jvm.forks;

import static java.util.Objects.requireNonNull;

import dev.tare.core.file.OutputFile;
import dev.tare.fork.ForkMain;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import dev.tare.fork.Message.Kind;
import dev.tare.fork.MessageChannel;
import dev.tare.jvm.forks.ForkFailure.Cause;
import dev.tare.process.command.OutputTail;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.launch.UserEnvironment;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A JVM under test. It runs only while it answers: a waiting fork's collector and compiler would run in its rival's
 * turn.
 */
final class Fork implements AutoCloseable {
    private static final Duration HEED = Duration.ofMillis(50);
    private static final Duration LAST_WORDS = Duration.ofSeconds(2);

    /** However short the user's timeout, a busy machine may need this long to start a JVM. */
    private static final Duration TIME_TO_START = Duration.ofMinutes(2);

    /** Every fork complains about JMH, and repeats the variables that it took flags from, which may hold secrets. */
    private static final Pattern BOILERPLATE = Pattern.compile(
            "\\n(WARNING: .*(sun\\.misc\\.Unsafe|org\\.openjdk\\.jmh\\.util\\.Utils)|(NOTE: )?Picked up \\w+:).*");

    /** Stands in the queue for the end of the conversation. */
    private static final Message GONE = Message.done();

    private final Forks forks;
    private final ServerSocketChannel server;
    private final Process process;
    private final OutputTail output = new OutputTail();
    private final Thread drain;
    private final BlockingQueue<Message> replies = new LinkedBlockingQueue<>();
    private final Set<ProcessHandle> started = new HashSet<>();
    private volatile @Nullable SocketChannel socket;
    private volatile @Nullable MessageChannel wire;
    private boolean asked;

    final ForkStats stats;

    /** What it said of itself. */
    final Message hello;

    Fork(Forks forks, JvmSide target, List<String> flags) throws ForkFailure {
        this.forks = forks;
        Path address = forks.scratchFile();
        List<String> command = new ArrayList<>(List.of(target.java().toString()));
        command.addAll(flags);
        command.addAll(List.of(ForkMain.class.getName(), address.toString()));
        try {
            server = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(address));
            ProcessBuilder builder = UserEnvironment.process(command)
                    .directory(target.folder().toFile())
                    .redirectInput(new File("/dev/null"))
                    .redirectErrorStream(true);
            builder.environment().keySet().removeAll(UserEnvironment.GIT_LOCATIONS);
            process = forks.spawner.spawn(builder::start);
        } catch (IOException e) {
            throw new ForkFailure(Cause.DIED, "its JVM could not be started: " + OutputFile.describe(e));
        }
        forks.living.add(this);
        stats = new ForkStats(process.pid());
        drain = Thread.ofPlatform().daemon().start(this::drain);
        Thread.ofPlatform().daemon().start(this::listen);
        try {
            hello = await(TIME_TO_START);
            refuseIfInstrumented(hello);
        } catch (ForkFailure | MeasurementEnded e) {
            close();
            throw e;
        }
    }

    /** Throws {@link MeasurementEnded} if the measurement ends first. */
    Message ask(Message request, Duration timeout) throws ForkFailure {
        try {
            forks.suspender.resume(process);
            requireNonNull(wire).send(request);
            Message reply = await(timeout);
            forks.suspender.stop(process);
            if (request.kind == Kind.TURN && !asked) {
                asked = true;
                process.descendants().forEach(started::add); // now, since those of a dead fork cannot be found
            }
            if (reply.kind != Kind.DONE) {
                throw new ForkFailure(
                        reply.kind == Kind.INCORRECT ? Cause.INCORRECT : Cause.THREW, reply.text(Key.REASON));
            }
            refuseIfInstrumented(reply);
            return reply;
        } catch (IOException e) {
            throw death();
        }
    }

    /** Ends the fork and all that it started, and waits, so that nothing of it runs beside the next round. */
    @Override
    public void close() {
        if (!forks.living.remove(this)) {
            return;
        }
        process.descendants().forEach(started::add);
        try (server;
                SocketChannel _ = socket) {
            forks.suspender.resume(process);
        } catch (IOException e) {
            process.destroyForcibly();
        }
        if (socket == null || !hasEnded(LAST_WORDS)) {
            process.destroyForcibly();
            hasEnded(LAST_WORDS);
        }
        started.forEach(ProcessHandle::destroyForcibly);
    }

    private Message await(Duration timeout) throws ForkFailure {
        long began = System.nanoTime();
        while (true) {
            forks.haltIfAsked();
            Message reply = poll(HEED);
            if (reply == GONE || (reply == null && !process.isAlive())) {
                throw death();
            }
            if (reply != null) {
                return reply;
            }
            if (System.nanoTime() - began > timeout.toNanos()) {
                throw new ForkFailure(
                        Cause.HUNG,
                        "it "
                                + ProcessRunner.describeTimeout(timeout.truncatedTo(
                                        timeout.toSeconds() > 0 ? ChronoUnit.SECONDS : ChronoUnit.MILLIS))
                                + "; if it is only slow, raise --timeout" + whereItIs());
            }
        }
    }

    private String whereItIs() {
        try {
            MessageChannel connected = wire;
            if (connected != null) {
                connected.send(new Message(Kind.STACK));
            }
            Message reply = poll(LAST_WORDS);
            return reply != null && reply.kind == Kind.STACK ? reply.text(Key.REASON) : lastWords();
        } catch (IOException gone) {
            return "";
        }
    }

    private ForkFailure death() {
        if (forks.cancellation.isImminent()) {
            throw new MeasurementEnded();
        }
        String how = !hasEnded(LAST_WORDS)
                ? "stopped answering"
                : ProcessRunner.describe(
                        process.exitValue(), process.exitValue() > 128 && process.exitValue() <= 128 + 64);
        try {
            drain.join(HEED);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return new ForkFailure(Cause.DIED, "its JVM " + how + lastWords());
    }

    private String lastWords() {
        String words = BOILERPLATE.matcher(output.asSuffix("output")).replaceAll("");
        return words.contains("\n") ? words : "";
    }

    private static void refuseIfInstrumented(Message reply) throws ForkFailure {
        String evidence = reply.optional(Key.INSTRUMENTATION);
        if (evidence != null) {
            throw new ForkFailure(Cause.INSTRUMENTED, evidence);
        }
    }

    private @Nullable Message poll(Duration patience) {
        try {
            return replies.poll(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MeasurementEnded();
        }
    }

    private boolean hasEnded(Duration patience) {
        try {
            return process.waitFor(patience);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void listen() {
        try {
            SocketChannel accepted = server.accept();
            socket = accepted;
            MessageChannel connected = new MessageChannel(accepted);
            wire = connected;
            connected.send(new Message(Kind.HELLO));
            while (true) {
                replies.add(connected.receive());
            }
        } catch (IOException ended) {
            replies.add(GONE);
        }
    }

    private void drain() {
        byte[] buffer = new byte[1 << 16];
        try (InputStream stream = process.getInputStream()) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                output.accept(ByteBuffer.wrap(buffer, 0, count));
            }
        } catch (IOException closedWithTheProcess) {
            // what was read until then is all there is
        }
    }
}
