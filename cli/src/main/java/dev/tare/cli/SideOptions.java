package dev.tare.cli;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.UsageException;
import dev.tare.jvm.forks.JvmSide;
import dev.tare.process.command.ProgramLookup;
import dev.tare.process.command.ShellWords;
import dev.tare.process.files.ReferencedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The code and the JVMs that {@code tare jvm} measures. Each combination is a side, and the first is the baseline. */
@HelpSection(HelpSection.Heading.WHAT)
final class SideOptions {
    private static final int MOST_SIDES = 16;

    @Parameters(
            paramLabel = "INPUT",
            description = "A .java file, a jar or a folder of classes. With several, the first is the baseline.")
    List<Path> inputs = new ArrayList<>();

    @Option(
            names = {"-cp", "--classpath", "--class-path"},
            paramLabel = "PATH",
            description =
                    "What the benchmarks need, as for java. Without an INPUT, the benchmarks are looked for here. @FILE reads it from a file, on each side after its build.")
    List<String> classpaths = new ArrayList<>();

    @Option(
            names = "--java",
            paramLabel = "PATH",
            description =
                    "The JVM under test, 17 or later: a JDK's folder or its java (default: JAVA_HOME's, then PATH's; from a checkout, the one that runs tare). Repeat to compare JDKs.")
    List<String> javas = new ArrayList<>();

    @Option(
            names = "--jvm-args",
            paramLabel = "FLAGS",
            description = "Flags for the JVM under test, as one argument. Repeat to compare sets of flags; '' is none.")
    List<String> flags = new ArrayList<>();

    /** Where code is: here, or in a revision. */
    record Place(String label, Path folder, List<String> classpath, Map<String, String> facts) {}

    private record Choice<T>(String label, T value) {}

    void check(int revisions) {
        if (inputs.isEmpty() && classpaths.isEmpty()) {
            throw new UsageException(
                    "there is nothing to measure",
                    "give a .java file, a jar or a folder of classes, such as: tare jvm Bench.java");
        }
        if (count(revisions) > MOST_SIDES) {
            throw new UsageException(
                    "that makes " + count(revisions) + " sides, and at most " + MOST_SIDES + " can take turns");
        }
    }

    long count(int revisions) {
        return (revisions + 1L) * Math.max(1, inputs.size()) * Math.max(1, javas.size()) * Math.max(1, flags.size());
    }

    /** What the result is named after. */
    String name() {
        return inputs.isEmpty() || Files.isDirectory(inputs.getLast())
                ? "jvm"
                : String.valueOf(inputs.getLast().getFileName()).replaceFirst("\\.(java|jar)$", "");
    }

    /** The code that is named. */
    ReferencedFiles footprint() {
        return ReferencedFiles.of(
                List.of(),
                Stream.concat(
                                inputs.stream().map(Path::toString),
                                ClassPath.paths(new ClassPath(classpaths).given()).stream())
                        .toList(),
                Map.of());
    }

    /** The launchers of the JVMs under test. */
    List<Path> jvms() {
        return jvmNames().stream().map(SideOptions::launcher).toList();
    }

    private List<String> jvmNames() {
        return javas.isEmpty() ? List.of(JvmSide.defaultJava().toString()) : javas;
    }

    Place place(Path here) throws IOException {
        return new Place("", here, new ClassPath(classpaths).in(here, ""), Map.of());
    }

    List<JvmSide> targets(List<Place> places) {
        List<Choice<Optional<Path>>> codes = inputs.isEmpty()
                ? List.of(new Choice<>("classpath", Optional.empty()))
                : inputs.stream()
                        .map(input -> new Choice<>(input.toString(), Optional.of(input)))
                        .toList();
        List<Choice<Path>> jvms = jvmNames().stream()
                .map(java -> new Choice<>(java, launcher(java)))
                .toList();
        List<Choice<List<String>>> sets = (flags.isEmpty() ? List.of("") : flags)
                .stream()
                        .map(set -> new Choice<>(set.isBlank() ? "no flags" : set.strip(), words(set)))
                        .toList();
        List<JvmSide> targets = new ArrayList<>();
        Map<String, Integer> uses = new HashMap<>();
        for (Place place : places) {
            for (Choice<Optional<Path>> code : codes) {
                for (Choice<Path> jvm : jvms) {
                    for (Choice<List<String>> set : sets) {
                        // A label says only what differs.
                        String label = Stream.of(
                                        places.size() > 1 ? place.label() : "",
                                        codes.size() > 1 ? code.label() : "",
                                        jvms.size() > 1 ? jvm.label() : "",
                                        sets.size() > 1 ? set.label() : "")
                                .filter(part -> !part.isEmpty())
                                .collect(joining(", "));
                        label = label.isEmpty() ? code.label() : label;
                        int use = uses.merge(label, 1, Integer::sum);
                        targets.add(new JvmSide(
                                use == 1 ? label : label + " #" + use,
                                place.folder(),
                                code.value().orElse(null),
                                place.classpath(),
                                jvm.value(),
                                set.value(),
                                place.facts()));
                    }
                }
            }
        }
        return targets;
    }

    private static List<String> words(String set) {
        List<String> words = ShellWords.of(set).words();
        if (words.stream().anyMatch(Set.of("-cp", "-classpath", "--class-path", "-jar")::contains)) {
            throw new UsageException("--jvm-args cannot set the class path", "use --classpath");
        }
        return words;
    }

    private static Path launcher(String java) {
        Path path = Path.of(java);
        return ProgramLookup.find(
                        Files.isDirectory(path)
                                ? path.toAbsolutePath().resolve("bin/java").toString()
                                : java,
                        Map.of(),
                        Path.of(""))
                .map(Path::toAbsolutePath)
                .orElseThrow(() -> new UsageException("--java " + java + " is neither a JDK's folder nor a program"));
    }
}
