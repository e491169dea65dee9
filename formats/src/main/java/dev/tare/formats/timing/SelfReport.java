package dev.tare.formats.timing;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * What a command's JSON output says about its own run. Output that is not JSON says nothing.
 *
 * @param failed whether it has a top-level {@code "success": false}
 * @param seconds its own timing, from {@code data}
 */
public record SelfReport(boolean failed, @Nullable Double seconds) {
    private static final SelfReport NOTHING = new SelfReport(false, null);
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    /** In order of preference. */
    private static final List<String> TIMINGS =
            List.of("execution_time", "executionTime", "execution_time_s", "executionTimeSeconds");

    /** Streams the file, so its size does not matter. */
    public static SelfReport read(Path output) throws IOException {
        try (InputStream stream = Files.newInputStream(output);
                JsonParser json = JSON.createParser(ObjectReadContext.empty(), stream)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                return NOTHING;
            }
            boolean failed = false;
            Double seconds = null;
            for (String key = json.nextName(); key != null; key = json.nextName()) {
                JsonToken value = json.nextToken();
                failed |= key.equals("success") && value == JsonToken.VALUE_FALSE;
                if (key.equals("data") && value == JsonToken.START_OBJECT) {
                    seconds = timing(json);
                } else {
                    json.skipChildren();
                }
            }
            return new SelfReport(failed, seconds);
        } catch (JacksonException | NoSuchFileException notJson) {
            return NOTHING;
        }
    }

    private static @Nullable Double timing(JsonParser json) {
        TreeMap<Integer, Double> found = new TreeMap<>();
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            if (json.nextToken().isNumeric()
                    && TIMINGS.contains(key)
                    && Double.isFinite(json.getDoubleValue())
                    && json.getDoubleValue() >= 0) {
                found.put(TIMINGS.indexOf(key), json.getDoubleValue());
            }
            json.skipChildren();
        }
        return found.isEmpty() ? null : found.firstEntry().getValue();
    }
}
