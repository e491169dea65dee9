package dev.tare.core.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a benchmark is called.
 *
 * @param variant the revision, file or implementation; for commands, the name made unique within the result
 * @param labels its parameters
 * @param command the command line that was measured, where there was one
 */
public record Identity(
        String name,
        String variant,
        Map<String, String> labels,
        @Nullable String command) {
    public Identity {
        labels = Collections.unmodifiableMap(new LinkedHashMap<>(labels));
    }

    public static Identity named(String name) {
        return new Identity(name, name, Map.of(), null);
    }
}
