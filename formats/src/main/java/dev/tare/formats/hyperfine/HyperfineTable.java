package dev.tare.formats.hyperfine;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Summary;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** hyperfine's table, in three markup languages. The first row is the header and the first column a name. */
final class HyperfineTable {
    private static final Pattern PLAIN_IN_ASCIIDOC = Pattern.compile("[\\w ./=,-]*");

    private HyperfineTable() {}

    static List<List<String>> rows(List<HyperfineEntry> entries, HyperfineExport.Layout layout) {
        double first = entries.isEmpty() ? 1 : entries.getFirst().mean();
        Scale unit = requireNonNullElse(
                layout.unit(), first < 1e-3 ? Scale.MICROSECONDS : first < 1 ? Scale.MILLISECONDS : Scale.SECONDS);
        String symbol = " [" + unit.symbol() + "]";
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Command", "Mean" + symbol, "Min" + symbol, "Max" + symbol, "Relative"));
        if (entries.isEmpty()) {
            return rows;
        }
        List<HyperfineEntry> byMean = entries.stream()
                .sorted(Comparator.comparingDouble(HyperfineEntry::mean))
                .toList();
        HyperfineEntry reference = layout.hasReference() ? entries.getFirst() : byMean.getFirst();
        // Commands that ended differently did different work, and a ratio would name a winner.
        boolean comparable =
                entries.stream().allMatch(entry -> entry.benchmark().endedLike(reference.benchmark()));
        for (HyperfineEntry entry : layout.sortByMean() ? byMean : entries) {
            Summary time = entry.time().summary();
            rows.add(List.of(
                    entry.benchmark().id().qualifiedName(),
                    unit.number(time.mean()) + (time.sd() == null ? "" : " ± " + unit.number(time.sd())),
                    unit.number(time.min()),
                    unit.number(time.max()),
                    comparable ? relative(entry, reference) : "n/a"));
        }
        return rows;
    }

    static String markdown(List<List<String>> rows) {
        List<String> lines = lines(rows, Escapes::markdownCode, cells -> "| " + String.join(" | ", cells) + " |\n");
        lines.add(1, "|:---|---:|---:|---:|---:|\n");
        return String.join("", lines);
    }

    static String asciidoc(List<List<String>> rows) {
        List<String> lines =
                lines(rows, HyperfineTable::asciidocCode, cells -> "\n| " + String.join(" \n| ", cells) + " \n");
        return "[cols=\"<,>,>,>,>\"]\n|===" + String.join("", lines) + "|===\n";
    }

    static String orgmode(List<List<String>> rows) {
        List<String> lines = lines(
                rows,
                HyperfineTable::orgCode,
                cells -> "| " + cells.getFirst() + "  |  " + String.join(" |  ", cells.subList(1, cells.size()))
                        + " |\n");
        lines.add(1, "|--+--+--+--+--|\n");
        return String.join("", lines);
    }

    /** The ratio of the means, with its uncertainty propagated as if they were independent. */
    private static String relative(HyperfineEntry entry, HyperfineEntry reference) {
        Double sd = entry.time().summary().sd();
        Double referenceSd = reference.time().summary().sd();
        double ratio = entry.mean() / reference.mean();
        if (entry.equals(reference) || sd == null || referenceSd == null) {
            return Numbers.fixed(ratio, 2);
        }
        return Numbers.fixed(ratio, 2) + " ± "
                + Numbers.fixed(ratio * Math.hypot(sd / entry.mean(), referenceSd / reference.mean()), 2);
    }

    private static List<String> lines(
            List<List<String>> rows, UnaryOperator<String> code, Function<List<String>, String> line) {
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            List<String> cells = new ArrayList<>(row);
            if (!lines.isEmpty()) {
                cells.set(0, code.apply(row.getFirst()));
            }
            lines.add(line.apply(cells));
        }
        return lines;
    }

    /** AsciiDoc formats text even between backticks, so anything that could be markup is passed through. */
    private static String asciidocCode(String name) {
        String line = Escapes.line(name);
        if (PLAIN_IN_ASCIIDOC.matcher(line).matches()
                && !line.contains("--")
                && !line.contains("...")
                && !line.contains("_")) {
            return "`" + line + "`";
        }
        return "`pass:c[" + line.replace("]", "\\]").replace("|", "\\|") + (line.endsWith("\\") ? " " : "") + "]`";
    }

    /**
     * Org has no escapes within verbatim text. A bar would end the cell, so a look-alike stands in for it, and a
     * zero-width space keeps an inner equals sign from ending the span.
     */
    private static String orgCode(String name) {
        return "="
                + Escapes.line(name)
                        .strip()
                        .replace('|', '\u2223')
                        .replaceAll("=(?=[-\\s.,;:!?')}\\[\"\\\\])", "=\u200b")
                + "=";
    }
}
