package dev.tare.examples.documents.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.file.Path;

/** Another process that completes commands, one line each. It ends with its input, so it cannot outlive its parent. */
public final class Peer implements AutoCloseable {
    private final Process process;
    private final BufferedWriter commands;
    private final BufferedReader replies;

    public Peer(String name) throws IOException, URISyntaxException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path classes = Path.of(
                Peer.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        // A small JVM whose compiler is soon done, so that the peers do not compete with the benchmark.
        process = new ProcessBuilder(
                        java.toString(),
                        "-Xmx16m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-cp",
                        classes.toString(),
                        Peer.class.getName(),
                        name)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        commands = process.outputWriter(UTF_8);
        replies = process.inputReader(UTF_8);
    }

    /** Waits for the reply, which is {@code NAME did COMMAND}. */
    public String send(String command) throws IOException {
        commands.append(command).append('\n').flush();
        String reply = replies.readLine();
        if (reply == null) {
            throw new EOFException("the peer has ended");
        }
        return reply;
    }

    @Override
    public void close() throws IOException {
        commands.close();
        process.onExit().join();
    }

    public static void main(String[] arguments) {
        PrintStream out = new PrintStream(System.out, true, UTF_8);
        new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .forEach(command -> out.println(arguments[0] + " did " + command));
    }
}
