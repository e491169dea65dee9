package dev.tare.core.model;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a benchmark is called.
 *
 * @param variant the revision, file or implementation; for commands, the name made unique within the result
 * @param labels its parameters
 * @param config what a file says of the benchmarks around it, such as a Go package or a JMH mode
 * @param template the name with {@code {label}} where it shows a parameter; null where the name is a path such as
 *     {@code Encode/size=10}, which holds all of them
 * @param command the command line that was measured, where there was one
 */
public record Identity(
        String name,
        String variant,
        Map<String, String> labels,
        Map<String, String> config,
        @Nullable String template,
        @Nullable String command,
        BenchmarkKind kind) {
    /** Configuration that tells two benchmarks apart, rather than two runs of one. */
    private static final Set<String> IDENTIFYING = Set.of("pkg", "mode", "threads", "job", "variant");

    /** Configuration that says how a JVM benchmark was warmed up, and in which unit its author wants it. */
    public static final String WARMUP = "warmup";

    public static final String TIME_UNIT = "time_unit";
    public static final String ADDED_FLAGS = "added_flags";
    public static final String FORK_FLAGS = "fork_flags";

    /** Configuration that records how one benchmark was measured. It varies, and is no reason not to compare two. */
    private static final Set<String> NOTES = Set.of(
            WARMUP,
            TIME_UNIT,
            ADDED_FLAGS,
            FORK_FLAGS,
            MatrixCell.ROLE,
            MatrixCell.REPORT_ONLY,
            MatrixCell.ROW,
            MatrixCell.VERSION,
            MatrixCell.SEED,
            MatrixCell.INPUT_SHA256,
            MatrixCell.OUTPUT_SHA256,
            MatrixCell.COUNT,
            MatrixCell.STATE);

    private static final int SHORT_HASH = 8;

    /** A command if there is one, and else what something other than tare has measured. */
    public Identity(
            String name,
            String variant,
            Map<String, String> labels,
            Map<String, String> config,
            @Nullable String template,
            @Nullable String command) {
        this(
                name,
                variant,
                labels,
                config,
                template,
                command,
                command == null ? BenchmarkKind.REPORTED : BenchmarkKind.COMMAND);
    }

    public static Identity named(String name) {
        return withLabels(name, Map.of(), Map.of());
    }

    /** A name that shows none of its parameters. The maps must not change afterwards, here and below. */
    public static Identity withLabels(String name, Map<String, String> labels, Map<String, String> config) {
        return new Identity(name, name, labels, config, name, null);
    }

    /** A path, in which {@code key<separator>value} parts are parameters. */
    public static Identity ofPath(String path, char separator, Map<String, String> config) {
        Map<String, String> labels = path.indexOf(separator) < 0 ? Map.of() : new LinkedHashMap<>();
        for (int slash = path.indexOf('/'), next; slash >= 0; slash = next) {
            next = path.indexOf('/', slash + 1);
            int end = next < 0 ? endOfPath(path) : next;
            int split = path.indexOf(separator, slash);
            if (split > slash + 1 && split < end) {
                labels.putIfAbsent(path.substring(slash + 1, split), path.substring(split + 1, end));
            }
        }
        return new Identity(path, path, labels, config, null, null);
    }

    /** A command, whose name may show its parameters' values anywhere. */
    public static Identity ofCommand(String name, Map<String, String> labels, String command) {
        String template = name;
        for (Map.Entry<String, String> label : labels.entrySet()) {
            if (!label.getValue().isEmpty()) {
                String inside = Character.isDigit(label.getValue().charAt(0)) ? "\\d" : "\\w"; // -j4 shows a 4
                template = template.replaceAll(
                        "(?<![" + inside + ".{])" + Pattern.quote(label.getValue()) + "(?![" + inside + "}])",
                        Matcher.quoteReplacement("{" + label.getKey() + "}"));
            }
        }
        return new Identity(name, name, labels, Map.of(), template, command);
    }

    /** Where a path ends, before the {@code -8} with which Go gives its number of processors. */
    public static int endOfPath(String path) {
        int digits = path.length();
        while (digits > 0 && path.charAt(digits - 1) >= '0' && path.charAt(digits - 1) <= '9') {
            digits--;
        }
        return digits < path.length() && digits > 1 && path.charAt(digits - 1) == '-' && path.charAt(digits - 2) != ':'
                ? digits - 1
                : path.length();
    }

    /** Replaces each {@code {label}} in one pass, so that a value which looks like one stays as it is. */
    public static String fill(String template, Map<String, String> labels) {
        StringBuilder filled = new StringBuilder();
        for (int i = 0; i < template.length(); i++) {
            int close = template.charAt(i) == '{' ? template.indexOf('}', i) : -1;
            String value = close < 0 ? null : labels.get(template.substring(i + 1, close));
            if (value == null) {
                filled.append(template.charAt(i));
            } else {
                filled.append(value);
                i = close;
            }
        }
        return filled.toString();
    }

    /** The name, followed by {@code /key=value} for each parameter that it does not show. */
    public String fullName() {
        if (template == null) {
            return name;
        }
        StringBuilder full = new StringBuilder(name);
        labels.forEach((key, value) -> {
            if (!template.contains("{" + key + "}")) {
                full.append('/').append(key).append('=').append(value);
            }
        });
        return full.toString();
    }

    public Identity withVariant(String other) {
        return new Identity(name, other, labels, config, template, command, kind);
    }

    public Identity withKind(BenchmarkKind other) {
        return new Identity(name, variant, labels, config, template, command, other);
    }

    /** A path shows all its parameters, so it gets the new ones at its end. */
    public Identity withMoreLabels(Map<String, String> more) {
        Map<String, String> all = new LinkedHashMap<>(labels);
        StringBuilder path = new StringBuilder(name);
        more.forEach((key, value) -> {
            if (all.putIfAbsent(key, value) == null && template == null) {
                path.insert(endOfPath(path.toString()), "/" + key + "=" + value);
            }
        });
        return new Identity(path.toString(), variant, all, config, template, command, kind);
    }

    public Identity withConfig(Map<String, String> other) {
        return new Identity(name, variant, labels, other, template, command, kind);
    }

    /** For comparing with other files. A cell of a matrix keeps its contract and its input, which must be the same. */
    public Identity withoutNotes() {
        if (!config.containsKey(ADDED_FLAGS)) {
            return this;
        }
        Map<String, String> kept = new LinkedHashMap<>(config);
        kept.keySet().removeAll(NOTES);
        if (config.containsKey(MatrixCell.ROLE)) {
            kept.put(MatrixCell.CONTRACT, comparableName());
        }
        Map<String, String> all = new LinkedHashMap<>(labels);
        String input = config.get(MatrixCell.INPUT_SHA256);
        if (input != null) {
            all.put("input", input.substring(0, Math.min(input.length(), SHORT_HASH)));
        }
        return new Identity(name, variant, all, kept, template, command, BenchmarkKind.REPORTED);
    }

    /** Its name and, on a report-only row, its implementation, so that no other can be taken for the same benchmark. */
    public String comparableName() {
        return config.containsKey(MatrixCell.REPORT_ONLY) ? name + " by " + variant : name;
    }

    /** Whether this is a command that stands for itself, rather than one variant of several. */
    public boolean isOwnVariant() {
        return variant.equals(name) || variant.startsWith(name + " (") || variant.startsWith(name + " #");
    }

    /** Whether tare gives a meaning to this label or key of the configuration. */
    public static boolean isOwnKey(String key) {
        return IDENTIFYING.contains(key)
                || NOTES.contains(key)
                || key.equals(MatrixCell.WORKLOAD)
                || key.equals(MatrixCell.CONTRACT);
    }

    /** The same for one benchmark in every variant and every run. */
    public List<Object> key() {
        Map<String, String> identifying = new HashMap<>(config);
        identifying.keySet().retainAll(IDENTIFYING);
        return List.of(fullName(), identifying);
    }

    /** Its name among other benchmarks and other variants. */
    public String qualifiedName() {
        return isOwnVariant() ? variant : name.endsWith("." + variant) ? fullName() : fullName() + " (" + variant + ")";
    }
}
