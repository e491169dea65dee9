package dev.tare.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Verdict;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A result for a terminal or a log. */
public final class TerminalReport {
    /** Below this, the meter's own rounding could be all that it shows. */
    private static final double NOTABLE_LOAD = 0.25;

    private static final int SHORT_HASH = 10;

    private final Result result;
    private final Screen screen;

    /** A null unit is chosen to suit the figures. */
    public record Layout(@Nullable Scale unit, boolean sortByMean) {}

    public TerminalReport(Result result, Screen screen) {
        this.result = result;
        this.screen = screen;
    }

    /** The table, one sentence per comparison, and the caveats. */
    public String figures(Layout layout) {
        String verdicts = new Sentences(result, screen)
                .all().stream().map(sentence -> screen.wrap(sentence, "  ")).collect(joining());
        return Stream.of(
                        revisions(),
                        result.benchmarks().isEmpty() ? "" : DistributionTable.render(result, screen, layout),
                        JvmText.measured(result) ? new MatrixTables(result, screen).render() : "",
                        result.benchmarks().stream().anyMatch(PhaseMetrics::isPhase)
                                ? PhaseReport.text(result, screen)
                                : "",
                        verdicts,
                        result.bisection() == null
                                ? ""
                                : BisectionText.conclusion(result.bisection(), result.comparisons(), screen),
                        notes() + footer())
                .filter(part -> !part.isEmpty())
                .collect(joining("\n"));
    }

    /** Every time that was measured. */
    public String samples() {
        return JvmText.samples(result);
    }

    /** The caveats, then the gates and claims. */
    public String notes() {
        return result.notes().stream()
                        .map(caveat -> labelled(screen, Screen.Ink.YELLOW, "note", caveat))
                        .collect(joining())
                + gates();
    }

    public String gates() {
        StringBuilder text = new StringBuilder();
        for (Gate gate : result.gates()) {
            text.append(screen.wrap(
                    screen.paint(
                            gate.standing() == Gate.Standing.PASSED ? Screen.Ink.GREEN : Screen.Ink.RED,
                            GateText.headline(gate)),
                    "  "));
            GateText.details(gate).forEach(detail -> text.append(screen.wrap("  " + Escapes.line(detail), "    ")));
        }
        result.claims()
                .forEach(claim -> text.append(screen.wrap(
                        screen.paint(
                                claim.holds() ? Screen.Ink.GREEN : Screen.Ink.RED, Escapes.line(GateText.of(claim))),
                        "  ")));
        return text.toString();
    }

    /** What failed or was excluded, and why. */
    public String failures() {
        Set<String> messages = new LinkedHashSet<>();
        for (Benchmark benchmark : result.benchmarks()) {
            String reason = benchmark.reason();
            // A competitor's absence is a finding, which its matrix shows.
            if (reason != null
                    && MatrixCell.of(benchmark)
                            .map(cell -> benchmark.status() == Status.FAILED
                                    || (cell.isOwn() && benchmark.status() == Status.EXCLUDED))
                            .orElse(true)) {
                boolean error = benchmark.status() != Status.UNSUPPORTED;
                String status = benchmark.status() == Status.FAILED
                        ? "' failed: "
                        : error ? "' is excluded: " : "' was not run: ";
                messages.add(labelled(
                        screen,
                        error ? Screen.Ink.RED : Screen.Ink.YELLOW,
                        error ? "error" : "note",
                        "'" + Escapes.line(benchmark.id().qualifiedName()) + status + reason));
            }
        }
        return String.join("", messages);
    }

    /** Such as "error: …". Lines after the first are quoted output, which is indented and not wrapped. */
    public static String labelled(Screen screen, Screen.Ink ink, String label, String message) {
        StringBuilder text = new StringBuilder();
        message.lines()
                .map(Escapes::line)
                .forEach(line -> text.append(
                        text.isEmpty()
                                ? screen.wrap(screen.paint(ink, label + ":") + " " + line, "  ")
                                : "    " + screen.spell(line) + "\n"));
        return text.toString();
    }

    /** What each side is, and the hashes of what it ran. */
    private String revisions() {
        StringBuilder text = new StringBuilder();
        for (Source source : result.sources()) {
            List<String> parts = new ArrayList<>();
            source.facts().forEach((key, value) -> {
                String hash = value.substring(0, Math.min(value.length(), SHORT_HASH));
                if (key.equals(Source.COMMIT) || key.equals(Source.CHANGES)) {
                    parts.add((key.equals(Source.COMMIT) ? "commit " : "uncommitted changes ") + hash);
                } else if (key.startsWith(Source.SHA256)) {
                    String file = key.substring(Source.SHA256.length());
                    parts.add((file.equals(source.label()) ? "sha256" : file) + " " + hash);
                }
            });
            if (source.format().equals(Source.JVM)) {
                JvmText.hashOfClassPath(source)
                        .ifPresent(hash -> parts.add("class path " + hash.substring(0, SHORT_HASH)));
                parts.add(JvmText.jvm(source));
            }
            text.append(
                    parts.isEmpty()
                            ? ""
                            : screen.wrap(Escapes.line(source.label() + ": " + String.join(", ", parts)), "  "));
        }
        return text.toString();
    }

    private String footer() {
        String footer = Stream.of(rounds(), JvmText.measured(result) ? JvmText.method(result) : "")
                .filter(part -> !part.isEmpty())
                .collect(joining(" "));
        return footer.isEmpty()
                ? ""
                : screen.paint(Screen.Ink.DIM, screen.wrap(footer, "").stripTrailing()) + "\n";
    }

    private String rounds() {
        Measurement measurement = requireNonNull(result.measurement());
        if (result.benchmarks().stream()
                .allMatch(benchmark -> benchmark.metrics().isEmpty())) {
            return "";
        }
        String footer = Numbers.count(
                        measurement.rounds().size(), measurement.subjects().size() > 1 ? "round" : "run") + " in "
                + Sentences.roughly(measurement.seconds());
        Environment.Load load = result.environment().load();
        if (load != null && load.otherCores() + load.stolenCores() >= NOTABLE_LOAD && measurement.seconds() >= 0.5) {
            footer += ", while other work used " + Numbers.fixed(load.otherCores() + load.stolenCores(), 1) + " cores";
        }
        OptionalInt unseen = result.comparisons().stream()
                .filter(comparison ->
                        result.benchmarks().get(comparison.baseline()).id().command() != null)
                .filter(comparison ->
                        comparison.verdict() != Verdict.INCONCLUSIVE && comparison.verdict() != Verdict.MIXED)
                .mapToInt(comparison -> comparison.paired().unseenStall())
                .min();
        if (unseen.isPresent()) {
            footer += ". A stall rarer than 1 run in " + unseen.getAsInt() + " could have been missed";
        }
        return footer + ".";
    }
}
