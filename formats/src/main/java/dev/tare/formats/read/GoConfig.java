package dev.tare.formats.read;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Source;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The configuration of Go's format, which is any line of the form {@code key: value}. Log lines have that form too and
 * may hold secrets. So a harness's log gives only Go's own keys, and a saved file's other keys are marked as logged.
 */
final class GoConfig {
    private static final Pattern LINE = Pattern.compile("(\\p{Ll}[^\\s\\p{Lu}:]*+):(?:[ \\t]++(.*))?");

    /** Keys that Go's own tools write. */
    private static final Set<String> OWN =
            Set.of("goos", "goarch", "pkg", "cpu", "goversion", "go-version", "toolchain");

    /** Keys that the format's proposal and tare's export also use. */
    private static final Set<String> OWN_IN_FILES =
            Set.of("commit", "commit-time", "variant", "mode", "threads", "job", "contract");

    /** Keys that are log lines in any file. */
    private static final Set<String> NEVER = Set.of(
            "panic", "signal", "go", "error", "warning", "warn", "info", "debug", "fatal", "coverage", "testing");

    private final BenchmarkCollector found;
    private final Map<String, String> ignored = new HashMap<>();
    private Map<String, String> current = Map.of();
    private int ignoredState;

    GoConfig(BenchmarkCollector found) {
        this.found = found;
    }

    /** The same instance until a line changes it. */
    Map<String, String> current() {
        return current;
    }

    /** A hash of the lines that were left out, which differs if they would have told two results apart. */
    int ignoredState() {
        return ignoredState;
    }

    /** Returns whether the line had the form of configuration. */
    boolean takes(String line) {
        Matcher pair = LINE.matcher(line);
        if (!pair.matches() || NEVER.contains(pair.group(1))) {
            return false;
        }
        String key = pair.group(1);
        String value = requireNonNullElse(pair.group(2), "");
        if (OWN.contains(key) || (!found.isHarnessLog && found.admitsConfigKey(key))) {
            set(key, value);
            return true;
        }
        if (!found.isHarnessLog) {
            found.notes.add("It has more than " + BenchmarkCollector.MOST_CONFIG_KEYS
                    + " keys of configuration. The rest are taken for log lines.");
        }
        String before = ignored.put(key, value);
        ignoredState += (key + ": " + value).hashCode() - (before == null ? 0 : (key + ": " + before).hashCode());
        return true;
    }

    private void set(String key, String value) {
        if (value.equals(current.getOrDefault(key, ""))) {
            return;
        }
        Map<String, String> changed = new LinkedHashMap<>(current);
        changed.compute(key, (same, old) -> value.isEmpty() ? null : value);
        current = Collections.unmodifiableMap(changed);
        switch (key) {
            case "cpu" -> found.fact(Source.CPU, value);
            case "goos", "goarch" -> found.fact(key, value);
            case "goversion", "go-version", "toolchain" -> found.fact(Source.TOOLCHAIN, value);
            default -> {
                if (!OWN.contains(key) && !OWN_IN_FILES.contains(key)) {
                    found.logged(key);
                }
            }
        }
    }
}
