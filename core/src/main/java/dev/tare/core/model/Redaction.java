package dev.tare.core.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Replaces private folders in text that may be shared: the checkout with {@code .} and the home with {@code ~}. */
public final class Redaction {
    /** A path ends here unless its last name goes on. A full stop that ends a sentence does not continue it. */
    private static final String END = "(?![\\p{L}\\p{N}_+@~-]|\\.+[\\p{L}\\p{N}_/-])";

    private final List<Map.Entry<Pattern, String>> replacements = new ArrayList<>();

    /** Each folder may have several spellings, as through a symbolic link. */
    public Redaction(Collection<String> checkout, Collection<String> home) {
        Map<String, String> folders = new TreeMap<>(Comparator.reverseOrder()); // a folder before its parents
        home.forEach(folder -> folders.put(withoutTrailingSlash(folder), "~"));
        checkout.forEach(folder -> folders.put(withoutTrailingSlash(folder), "."));
        folders.remove("");
        folders.forEach(
                (folder, mark) -> replacements.add(Map.entry(Pattern.compile(Pattern.quote(folder) + END), mark)));
    }

    public String apply(String text) {
        String redacted = text;
        for (Map.Entry<Pattern, String> replacement : replacements) {
            String before = redacted;
            redacted = replacement
                    .getKey()
                    .matcher(before)
                    .replaceAll(match -> startsPath(before, match.start())
                            ? replacement.getValue()
                            : Matcher.quoteReplacement(match.group()));
        }
        return redacted;
    }

    public List<String> apply(List<String> texts) {
        return texts.stream().map(this::apply).toList();
    }

    public Result apply(Result result) {
        Environment where = result.environment();
        return new Result(
                new Environment(
                        where.date(),
                        where.tareVersion(),
                        apply(where.commandLine()),
                        where.checkout(),
                        where.machine(),
                        where.load()),
                result.rule(),
                result.measurement(),
                result.benchmarks().stream().map(this::apply).toList(),
                result.comparisons(),
                apply(result.caveats()));
    }

    private Benchmark apply(Benchmark benchmark) {
        Identity id = benchmark.id();
        Map<String, String> labels = new LinkedHashMap<>();
        id.labels().forEach((key, value) -> labels.put(key, apply(value)));
        return new Benchmark(
                new Identity(apply(id.name()), apply(id.variant()), labels, applyIfPresent(id.command())),
                benchmark.status(),
                applyIfPresent(benchmark.reason()),
                benchmark.metrics(),
                benchmark.exitCodes());
    }

    private @Nullable String applyIfPresent(@Nullable String text) {
        return text == null ? null : apply(text);
    }

    /** True in {@code -I/home/al} and {@code file:///home/al}, false in {@code /mnt/home/al}. */
    private static boolean startsPath(String text, int index) {
        int word = index;
        while (word > 0
                && (Character.isLetterOrDigit(text.charAt(word - 1)) || "_.-".indexOf(text.charAt(word - 1)) >= 0)) {
            word--;
        }
        return word == index || (text.charAt(word) == '-' && (word == 0 || text.charAt(word - 1) != '/'));
    }

    private static String withoutTrailingSlash(String folder) {
        return folder.replaceFirst("/+$", "");
    }
}
