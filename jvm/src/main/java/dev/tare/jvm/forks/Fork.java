package dev.tare.jvm.forks;

import static java.util.Objects.requireNonNull;

import dev.tare.core.file.OutputFile;
import dev.tare.fork.ForkMain;
import dev.tare.fork.protocol.FailureCause;
import dev.tare.fork.protocol.ForkReply;
import dev.tare.fork.protocol.ForkRequest;
import dev.tare.fork.protocol.MessageChannel;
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
 * A JVM under test. It is suspended between requests, or its collector and compiler would run while another fork is
 * being timed.
 */
final class Fork implements AutoCloseable {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);
    private static final Duration GRACE_PERIOD = Duration.ofSeconds(2);

    /** However short the user's timeout, a busy machine may need this long to start a JVM. */
    private static final Duration TIME_TO_START = Duration.ofMinutes(2);

    /** Left out of a fork's output: warnings about JMH, and the JVM's echo of variables, which may hold secrets. */
    private static final Pattern BOILERPLATE = Pattern.compile(
            "\\n(WARNING: .*(sun\\.misc\\.Unsafe|org\\.openjdk\\.jmh\\.util\\.Utils)|(NOTE: )?Picked up \\w+:).*");

    /** Put in the queue of replies when the socket closes. */
    private static final ForkReply GONE = new ForkReply.Failed(FailureCause.DIED, "");

    private final Forks forks;
    private final ServerSocketChannel server;
    private final Process process;
    private final OutputTail output = new OutputTail();
    private final Thread drain;
    private final BlockingQueue<ForkReply> replies = new LinkedBlockingQueue<>();
    private final Set<ProcessHandle> descendants = new HashSet<>();
    private volatile @Nullable SocketChannel socket;
    private volatile @Nullable MessageChannel channel;
    private boolean hasIterated;

    final ForkStats stats;

    final ForkReply.JvmInfo jvm;

    Fork(Forks forks, JvmSide target, List<String> flags) throws ForkFailure {
        this.forks = forks;
        Path address = forks.socketFile();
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
            forks.allowPathsOf(target, builder.environment());
            process = forks.spawner.spawn(builder::start);
        } catch (IOException e) {
            throw new ForkFailure(FailureCause.DIED, "its JVM could not be started: " + OutputFile.describe(e));
        }
        forks.living.add(this);
        stats = new ForkStats(process.pid());
        drain = Thread.ofPlatform().daemon().start(this::drain);
        Thread.ofPlatform().daemon().start(this::listen);
        try {
            jvm = (ForkReply.JvmInfo) succeeded(await(TIME_TO_START));
        } catch (ForkFailure | MeasurementEnded e) {
            close();
            throw e;
        }
    }

    /** Throws {@link MeasurementEnded} if the measurement ends first. */
    @SuppressWarnings("unchecked") // a fork answers each request with the type that the request names
    <R extends ForkReply> R ask(ForkRequest<R> request, Duration timeout) throws ForkFailure {
        try {
            forks.suspender.resume(process);
            requireNonNull(channel).send(request);
            ForkReply reply = await(timeout);
            forks.suspender.stop(process);
            if (request instanceof ForkRequest.RunIteration && !hasIterated) {
                hasIterated = true;
                // The setup has run by now. Once the fork has died, the processes that it started cannot be found.
                process.descendants().forEach(descendants::add);
            }
            return (R) succeeded(reply);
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
        process.descendants().forEach(descendants::add);
        try (server;
                SocketChannel _ = socket) {
            forks.suspender.resume(process);
        } catch (IOException e) {
            process.destroyForcibly();
        }
        if (socket == null || !hasEnded(GRACE_PERIOD)) {
            process.destroyForcibly();
            hasEnded(GRACE_PERIOD);
        }
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    private ForkReply await(Duration timeout) throws ForkFailure {
        // Counted in polls, so that a pause of tare or the machine is not taken for the fork's slowness.
        for (Duration waited = POLL_INTERVAL; ; waited = waited.plus(POLL_INTERVAL)) {
            forks.haltIfAsked();
            ForkReply reply = poll(POLL_INTERVAL);
            if (GONE.equals(reply) || (reply == null && !process.isAlive())) {
                throw death();
            }
            if (reply != null) {
                return reply;
            }
            if (waited.compareTo(timeout) > 0) {
                Duration shown = timeout.truncatedTo(timeout.toSeconds() > 0 ? ChronoUnit.SECONDS : ChronoUnit.MILLIS);
                String reason = "it " + ProcessRunner.describeTimeout(shown) + "; if it is only slow, raise --timeout";
                throw new ForkFailure(FailureCause.HUNG, reason + stackOrOutput());
            }
        }
    }

    private String stackOrOutput() {
        try {
            MessageChannel connected = channel;
            if (connected != null) {
                connected.send(new ForkRequest.DumpStack());
            }
            return poll(GRACE_PERIOD) instanceof ForkReply.StackDump stack ? stack.frames() : outputTail();
        } catch (IOException gone) {
            return "";
        }
    }

    private ForkFailure death() {
        if (forks.cancellation.isImminent()) {
            throw new MeasurementEnded();
        }
        String how = !hasEnded(GRACE_PERIOD)
                ? "stopped answering"
                : ProcessRunner.describe(
                        process.exitValue(), process.exitValue() > 128 && process.exitValue() <= 128 + 64);
        try {
            drain.join(POLL_INTERVAL);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return new ForkFailure(FailureCause.DIED, "its JVM " + how + outputTail());
    }

    private String outputTail() {
        String words = BOILERPLATE.matcher(output.asSuffix("output")).replaceAll("");
        return words.contains("\n") ? words : "";
    }

    private static ForkReply succeeded(ForkReply reply) throws ForkFailure {
        if (reply instanceof ForkReply.Failed failed) {
            throw new ForkFailure(failed.cause(), failed.reason());
        }
        return reply;
    }

    private @Nullable ForkReply poll(Duration timeout) {
        try {
            return replies.poll(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MeasurementEnded();
        }
    }

    private boolean hasEnded(Duration timeout) {
        try {
            return process.waitFor(timeout);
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
            channel = connected;
            connected.send(new ForkRequest.DescribeJvm());
            while (true) {
                replies.add(connected.receive(ForkReply.class));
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
