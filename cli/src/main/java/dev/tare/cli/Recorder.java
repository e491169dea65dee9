package dev.tare.cli;

import dev.tare.core.host.Git;
import dev.tare.core.host.Machines;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Redaction;
import dev.tare.core.model.Result;
import dev.tare.core.rounds.Findings;
import dev.tare.process.files.FilePaths;
import dev.tare.process.host.LoadMeter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notes the conditions of a measurement, and makes its findings a result that is safe to share. */
final class Recorder {
    private final Instant began = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    private final Path folder = Path.of("").toAbsolutePath();
    private final Console console;
    private final Environment.@Nullable Checkout checkout;

    Recorder(Console console, Environment.@Nullable Checkout checkout) {
        this.console = console;
        this.checkout = checkout;
    }

    interface Measuring {
        Findings run() throws IOException;
    }

    Instant began() {
        return began;
    }

    /** Runs the measurement. The caveats are asked for once it is over. */
    Result record(List<String> arguments, Measuring measurement, Supplier<List<String>> caveats) throws IOException {

        LoadMeter meter = new LoadMeter();
        Findings findings = measurement.run();
        return redaction().apply(findings.in(environment(arguments, meter.read().orElse(null)), caveats.get()));
    }

    /** Not yet redacted. */
    Environment environment(List<String> arguments, Environment.@Nullable Load load) {
        return new Environment(began, Tare.version(), commandLine(arguments), checkout, Machines.describe(), load);
    }

    /** For a result that was read, not measured, and so owes nothing to this machine or checkout. */
    Environment environmentOfReading(List<String> arguments) {
        return new Environment(began, Tare.version(), redaction().apply(commandLine(arguments)), null, null, null);
    }

    private static List<String> commandLine(List<String> arguments) {
        return Stream.concat(Stream.of("tare"), arguments.stream()).toList();
    }

    Redaction redaction() {
        return redaction(List.of());
    }

    /** The copies of the checkout are written as it is. */
    Redaction redaction(List<Path> copies) {
        // The shell's spelling of this folder may go through a link.
        Stream<Path> folders = Stream.of(folder, Path.of(console.variable("PWD")))
                .filter(path -> path.isAbsolute() && FilePaths.real(path).equals(folder));
        Optional<Path> root = Git.root(folder);
        Path home = Path.of(console.variables().getOrDefault("HOME", System.getProperty("user.home")));
        return new Redaction(
                Stream.concat(
                                folders.flatMap(path -> Git.root(path).stream())
                                        .filter(top -> root.equals(Optional.of(FilePaths.real(top)))),
                                copies.stream())
                        .map(Path::toString)
                        .toList(),
                home.isAbsolute()
                        ? List.of(home.toString(), FilePaths.real(home).toString())
                        : List.of());
    }
}
