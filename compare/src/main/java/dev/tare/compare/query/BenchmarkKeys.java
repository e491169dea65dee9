package dev.tare.compare.query;

import dev.tare.core.model.Identity;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The keys by which a benchmark is selected and placed. Here, a benchmark's variant is the label of its file. */
public final class BenchmarkKeys {
    public static final String NAME = ".name";
    public static final String FULL_NAME = ".fullname";
    public static final String FILE = ".file";
    public static final String CONFIG = ".config";
    public static final String UNIT = ".unit";
    public static final String PROCESSORS = "/gomaxprocs";

    private BenchmarkKeys() {}

    /** Empty where the benchmark has no such key. */
    static String value(Identity id, String key) {
        if (key.equals(PROCESSORS)
                && id.template() == null
                && Identity.endOfPath(id.name()) < id.name().length()) {
            return id.name().substring(Identity.endOfPath(id.name()) + 1);
        }
        return switch (key) {
            case NAME -> baseName(id);
            case FULL_NAME -> id.fullName();
            case FILE -> id.variant();
            default ->
                key.startsWith("/")
                        ? id.labels().getOrDefault(key.substring(1), "")
                        : id.config().getOrDefault(key, "");
        };
    }

    /** The full name without the parts that the given keys name. */
    public static String fullNameWithout(Identity id, Set<String> keys) {
        if (keys.isEmpty()) {
            return id.fullName();
        }
        Map<String, String> kept = new LinkedHashMap<>(id.labels());
        kept.keySet().removeIf(label -> keys.contains("/" + label));
        String template = id.template();
        if (template != null) {
            if (kept.size() == id.labels().size() && !keys.contains(NAME)) {
                return id.fullName();
            }
            String shown = keys.contains(NAME) ? "*" : template;
            return new Identity(Identity.fill(shown, kept), "", kept, Map.of(), shown, null).fullName();
        }
        String name = id.name();
        int end = Identity.endOfPath(name);
        String[] parts = name.substring(0, end).split("/", -1);
        StringBuilder rest = new StringBuilder(keys.contains(NAME) ? "*" : parts[0]);
        for (int i = 1; i < parts.length; i++) {
            String part = parts[i];
            if (keys.stream()
                    .noneMatch(key -> key.startsWith("/")
                            && (part.startsWith(key.substring(1) + "=") || part.startsWith(key.substring(1) + ":")))) {
                rest.append('/').append(part);
            }
        }
        return keys.contains(PROCESSORS) ? rest.toString() : rest + name.substring(end);
    }

    /** Refuses an unknown key that starts with a dot. It is a typing mistake, and would silently match nothing. */
    static void check(String key, Set<String> allowed, QueryScanner scanner) {
        if (key.isEmpty() || (key.startsWith(".") && !allowed.contains(key))) {
            throw scanner.error("'" + key + "' is not a key here; those with a dot are "
                    + String.join(", ", new TreeSet<>(allowed)));
        }
    }

    private static String baseName(Identity id) {
        String template = id.template();
        if (template != null) {
            return template.replaceFirst("(\\[|/)\\{.*", "");
        }
        int slash = id.name().indexOf('/');
        return id.name().substring(0, slash < 0 ? Identity.endOfPath(id.name()) : slash);
    }
}
