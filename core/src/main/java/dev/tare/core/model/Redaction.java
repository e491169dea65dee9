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

    /** A colour code or a written-out line break ends in a letter that is no part of the path after it. */
    private static final Pattern ESCAPE = Pattern.compile("(\\[[\\d;]*[A-Za-z]|\\\\[a-z0])$");

    private static final int LONGEST_ESCAPE = 20;

    private record Folder(String path, Pattern pattern, String mark) {}

    private final List<Folder> replacements = new ArrayList<>();

    /** Each folder may have several spellings, as through a symbolic link. */
    public Redaction(Collection<String> checkout, Collection<String> home) {
        Map<String, String> folders = new TreeMap<>(Comparator.reverseOrder()); // a folder before its parents
        home.forEach(folder -> folders.put(withoutTrailingSlash(folder), "~"));
        checkout.forEach(folder -> folders.put(withoutTrailingSlash(folder), "."));
        folders.remove("");
        folders.forEach((folder, mark) ->
                replacements.add(new Folder(folder, Pattern.compile(Pattern.quote(folder) + END), mark)));
    }

    public String apply(String text) {
        String redacted = text;
        for (Folder folder : replacements) {
            String before = redacted;
            if (before.contains(folder.path())) {
                redacted = folder.pattern()
                        .matcher(before)
                        .replaceAll(match -> startsPath(before, match.start())
                                ? folder.mark()
                                : Matcher.quoteReplacement(match.group()));
            }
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
                result.measurement() == null ? null : apply(result.measurement()),
                result.sources().stream().map(this::apply).toList(),
                result.benchmarks().stream().map(this::apply).toList(),
                result.comparisons(),
                result.gates().stream().map(this::apply).toList(),
                result.claims().stream()
                        .map(claim -> new Claim(claim.terms(), claim.ratio(), claim.holds(), apply(claim.reason())))
                        .toList(),
                result.bisection() == null ? null : apply(result.bisection()),
                apply(result.caveats()));
    }

    public Recording apply(Recording recording) {
        return new Recording(
                apply(recording.source()),
                recording.benchmarks().stream().map(this::apply).toList(),
                apply(recording.caveats()),
                recording.instrumentation());
    }

    private Source apply(Source source) {
        Map<String, String> facts = new LinkedHashMap<>();
        source.facts().forEach((key, value) -> facts.put(apply(key), apply(value)));
        return new Source(apply(source.label()), source.format(), facts, source.replicate());
    }

    private Measurement apply(Measurement measurement) {
        return new Measurement(
                measurement.seed(),
                measurement.warmups(),
                apply(measurement.subjects()),
                measurement.rounds(),
                measurement.seconds());
    }

    private Bisection apply(Bisection bisection) {
        return new Bisection(
                bisection.suspects(),
                bisection.steps().stream()
                        .map(step -> new Bisection.Step(step.commit(), step.finding(), apply(step.detail())))
                        .toList());
    }

    private Gate apply(Gate gate) {
        return new Gate(
                gate.limit(),
                gate.statistic(),
                gate.checks().stream()
                        .map(check -> new Gate.Check(apply(check.name()), check.standing(), apply(check.reason())))
                        .toList());
    }

    private Benchmark apply(Benchmark benchmark) {
        Identity id = benchmark.id();
        return new Benchmark(
                new Identity(
                        apply(id.name()),
                        apply(id.variant()),
                        apply(id.labels()),
                        apply(id.config()),
                        applyIfPresent(id.template()),
                        applyIfPresent(id.command())),
                benchmark.status(),
                applyIfPresent(benchmark.reason()),
                benchmark.metrics(),
                benchmark.exitCodes(),
                benchmark.timeline() == null ? null : apply(benchmark.timeline()));
    }

    private Timeline apply(Timeline timeline) {
        return timeline.with(timeline.marks().stream()
                .map(mark -> new Timeline.Mark(mark.gap(), mark.collection(), mark.control(), apply(mark.stack())))
                .toList());
    }

    private Map<String, String> apply(Map<String, String> values) {
        Map<String, String> redacted = values;
        for (Map.Entry<String, String> entry : values.entrySet()) {
            String value = apply(entry.getValue());
            if (!value.equals(entry.getValue())) { // rare, and thousands of benchmarks can share one map
                redacted = new LinkedHashMap<>(redacted);
                redacted.put(entry.getKey(), value);
            }
        }
        return redacted;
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
        return word == index
                || ESCAPE.matcher(text)
                        .region(Math.max(0, word - LONGEST_ESCAPE), index)
                        .find()
                || (text.charAt(word) == '-' && (word == 0 || text.charAt(word - 1) != '/'));
    }

    private static String withoutTrailingSlash(String folder) {
        return folder.replaceFirst("/+$", "");
    }
}
