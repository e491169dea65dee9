package dev.tare.engine.jvm;

import static dev.tare.core.experiment.Settings.CLASSPATH;
import static dev.tare.core.experiment.Settings.INPUTS;
import static dev.tare.core.experiment.Settings.JAVA;
import static dev.tare.core.experiment.Settings.JVM_ARGS;
import static java.util.stream.Collectors.joining;

import dev.tare.core.experiment.Experiment;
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

/** The code and the JVMs that {@code tare jvm} measures. Each combination is a side, and the first is the baseline. */
final class JvmSideChoices {
    private static final int MOST_SIDES = 16;

    final List<Path> inputs;
    final ClassPath classpath;
    private final List<String> javas;
    private final List<String> flags;

    /** Where code is: here, or in a revision. */
    record Place(String label, Path folder, List<String> classpath, Map<String, String> facts) {}

    private record Choice<T>(String label, T value) {}

    JvmSideChoices(Experiment experiment) {
        inputs = experiment.get(INPUTS).stream().map(Path::of).toList();
        classpath = new ClassPath(experiment.get(CLASSPATH));
        javas = experiment.get(JAVA);
        flags = experiment.get(JVM_ARGS);
        if (!experiment.has(INPUTS, CLASSPATH)) {
            throw new UsageException(
                    "there is nothing to measure",
                    "give a .java file, a jar or a folder of classes, such as: tare jvm Bench.java");
        }
        if (experiment.sides() > MOST_SIDES) {
            throw new UsageException(
                    "that makes " + experiment.sides() + " sides, and at most " + MOST_SIDES + " can take turns");
        }
    }

    /** What the result is named after. */
    String name() {
        return inputs.isEmpty() || Files.isDirectory(inputs.getLast())
                ? "jvm"
                : String.valueOf(inputs.getLast().getFileName()).replaceFirst("\\.(java|jar)$", "");
    }

    /** The code that is named. */
    ReferencedFiles namedFiles() {
        return ReferencedFiles.of(
                List.of(),
                Stream.concat(inputs.stream().map(Path::toString), ClassPath.paths(classpath.given()).stream())
                        .toList(),
                Map.of());
    }

    /** The launchers of the JVMs under test. */
    List<Path> jvms() {
        return jvmNames().stream().map(JvmSideChoices::launcher).toList();
    }

    private List<String> jvmNames() {
        return javas.isEmpty() ? List.of(JvmSide.defaultJava().toString()) : javas;
    }

    Place place(Path here) throws IOException {
        return new Place("", here, classpath.in(here, ""), Map.of());
    }

    List<JvmSide> sides(List<Place> places) {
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
        List<JvmSide> chosen = new ArrayList<>();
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
                        chosen.add(new JvmSide(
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
        return chosen;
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
