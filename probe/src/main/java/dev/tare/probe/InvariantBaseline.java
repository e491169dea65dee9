package dev.tare.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.file.Json;
import dev.tare.core.file.OutputFile;
import dev.tare.core.file.Sha256;
import dev.tare.core.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** The file that holds a scenario's expected invariants for one configuration and one list of phases. */
final class InvariantBaseline {
    static final String REBASELINE = "TARE_REBASELINE";

    private static final String HOW_TO_REBASELINE = "run once with " + REBASELINE + "=1 and commit the file";

    final Path file;
    private final Path folder;
    private final SortedMap<String, String> configuration;

    /** The start of the file name, which baselines share if they differ only in their list of phases. */
    private final String namePrefix;

    InvariantBaseline(Path folder, Map<String, String> labels, Map<String, String> configuration, List<String> phases) {
        this.folder = folder.toAbsolutePath();
        this.configuration = new TreeMap<>(configuration);
        this.configuration.putAll(labels);
        namePrefix = ScenarioOutput.fileName(String.join("-", labels.values())) + "-" + hash(this.configuration) + "-";
        file = folder.resolve(namePrefix + hash(phases) + ".json");
    }

    /** The baselines of this scenario and configuration, with these phases or with others. */
    List<String> siblings() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(path -> path.getFileName().toString())
                    .filter(name -> name.startsWith(namePrefix) && name.endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    void write(Map<String, Map<String, Double>> phases) throws IOException {
        Files.createDirectories(folder);
        OutputFile.replace(
                file,
                stream -> Json.document(stream, json -> {
                    json.field("configuration", configuration);
                    json.field("phases", phases);
                }));
    }

    /** Returns the reason for each phase whose invariants do not match the baseline. */
    Map<String, String> check(Map<String, Map<String, Double>> phases) throws IOException {
        Map<String, String> problems = new LinkedHashMap<>();
        String unusable;
        try {
            Map<String, Map<String, Double>> expected = read();
            phases.forEach((phase, values) -> {
                List<String> differences = differences(expected.getOrDefault(phase, Map.of()), values);
                if (!differences.isEmpty()) {
                    problems.put(
                            phase,
                            String.join("; ", differences) + " (" + file + "). If the change is meant, "
                                    + HOW_TO_REBASELINE);
                }
            });
            return problems;
        } catch (NoSuchFileException missing) {
            List<String> others = siblings();
            unusable = "there is no baseline " + file + " for " + configuration
                    + (others.isEmpty()
                            ? ""
                            : " with these phases, only " + String.join(" and ", others) + " with others")
                    + ". To make one, " + HOW_TO_REBASELINE;
        } catch (IOException | JacksonException damaged) {
            String cause = damaged instanceof JacksonException json
                    ? json.getOriginalMessage()
                    : OutputFile.describe((IOException) damaged);
            unusable = "cannot read the baseline " + file + ": " + cause + ". Restore it, or " + HOW_TO_REBASELINE;
        }
        boolean unguarded = phases.values().stream().allMatch(Map::isEmpty);
        for (Map.Entry<String, Map<String, Double>> phase : phases.entrySet()) {
            if (unguarded || !phase.getValue().isEmpty()) {
                problems.put(phase.getKey(), unusable);
            }
        }
        return problems;
    }

    private static String hash(Object contents) {
        return HexFormat.of()
                .formatHex(Sha256.start().digest(contents.toString().getBytes(UTF_8)), 0, 4);
    }

    private static List<String> differences(Map<String, Double> expected, Map<String, Double> found) {
        Set<String> names = new LinkedHashSet<>(found.keySet());
        names.addAll(expected.keySet());
        List<String> differences = new ArrayList<>();
        for (String name : names) {
            String is = describe(found.get(name));
            String was = describe(expected.get(name));
            if (!is.equals(was)) {
                differences.add("'" + name + "' is " + is + ", and " + was + " in the baseline");
            }
        }
        return differences;
    }

    private static String describe(@Nullable Double value) {
        return value == null ? "absent" : Numbers.plain(value);
    }

    private Map<String, Map<String, Double>> read() throws IOException {
        Map<String, Map<String, Double>> phases = new LinkedHashMap<>();
        try (JsonParser json = new JsonFactory().createParser(ObjectReadContext.empty(), Files.readAllBytes(file))) {
            for (String key = firstName(json); key != null; key = json.nextName()) {
                if (!key.equals("phases")) {
                    json.nextToken();
                    json.skipChildren();
                    continue;
                }
                for (String phase = firstName(json); phase != null; phase = json.nextName()) {
                    phases.put(phase, values(json));
                }
            }
        }
        return phases;
    }

    private static Map<String, Double> values(JsonParser json) throws IOException {
        Map<String, Double> values = new LinkedHashMap<>();
        for (String name = firstName(json); name != null; name = json.nextName()) {
            JsonToken value = json.nextToken();
            if (value == null || !value.isNumeric() || !Double.isFinite(json.getDoubleValue())) {
                throw expected("a number", json);
            }
            values.put(name, json.getDoubleValue());
        }
        return values;
    }

    /** Enters an object. */
    private static @Nullable String firstName(JsonParser json) throws IOException {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw expected("an object", json);
        }
        return json.nextName();
    }

    private static IOException expected(String what, JsonParser json) {
        return new IOException(
                "expected " + what + " on line " + json.currentLocation().getLineNr());
    }
}
