package dev.tare.core.file;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.experiment.Setting;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An experiment as JSON, with the keys of {@code tare.toml}: in a result file, and on its way to a child tare. */
public final class ExperimentJson {
    /** The class that a child tare starts from. */
    public static final String MAIN_CLASS = "dev.tare.cli.Main";

    /** The hidden option by which a child tare is given its experiment. */
    public static final String OPTION = "--experiment";

    /** The hidden option that gives a child tare the id of the process that it must not outlive. */
    public static final String PARENT = "--parent";

    private static final String KIND = "tool";

    static final Codec<Experiment> CODEC =
            new Codec<>(ExperimentJson::encode, ExperimentJson::read, ExperimentJson::rewrite);

    private ExperimentJson() {}

    /** What a child tare needs to run the experiment. It is ASCII, which no locale can damage on the way. */
    public static List<String> arguments(Experiment experiment) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        Json.line(line, json -> encode(experiment).forEach(json::field));
        return Stream.concat(
                        experiment.kind().subcommand().stream(),
                        Stream.of(
                                OPTION + "=" + line.toString(US_ASCII).strip(),
                                PARENT + "=" + ProcessHandle.current().pid()))
                .toList();
    }

    /** Reads the value of {@link #OPTION}. */
    public static Experiment parse(String json) {
        return read(JsonValue.parse(json));
    }

    private static Experiment read(JsonValue json) {
        ExperimentKind kind = json.get(KIND).oneOf(ExperimentKind.values());
        Map<Setting<?>, List<String>> words = new HashMap<>();
        for (Setting<?> setting : kind.settings()) {
            JsonValue value = json.get(setting.key());
            if (value.exists()) {
                words.put(
                        setting,
                        setting.type().repeats()
                                ? value.list(JsonValue::text)
                                : value.isBoolean() ? List.of() : List.of(value.text()));
            }
        }
        return new Experiment(kind, words);
    }

    private static Map<String, Object> encode(Experiment experiment) {
        Map<String, Object> object = new LinkedHashMap<>(Map.of(KIND, experiment.kind()));
        experiment
                .words()
                .forEach((setting, words) -> object.put(
                        setting.key(), setting.type().repeats() ? words : words.isEmpty() ? true : words.get(0)));
        return object;
    }

    private static Experiment rewrite(Experiment experiment, Rewriter rewriter) {
        Map<Setting<?>, List<String>> words = new HashMap<>(experiment.words());
        words.replaceAll((setting, value) ->
                setting.type().isText() ? value.stream().map(rewriter::text).toList() : value);
        return new Experiment(experiment.kind(), words);
    }
}
