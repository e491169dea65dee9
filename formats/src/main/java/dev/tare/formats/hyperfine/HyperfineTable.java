package dev.tare.formats.hyperfine;

import static dev.tare.report.document.Inline.code;
import static dev.tare.report.document.Inline.own;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Summary;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import dev.tare.report.document.Inline;
import dev.tare.report.document.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** hyperfine's table, and its two markup languages besides Markdown. */
final class HyperfineTable {
    private static final Pattern PLAIN_IN_ASCIIDOC = Pattern.compile("[\\w ./=,-]*");

    private HyperfineTable() {}

    static Table of(List<HyperfineEntry> entries, HyperfineExport.Layout layout) {
        double first = entries.isEmpty() ? 1 : entries.getFirst().mean();
        Scale unit = requireNonNullElse(
                layout.unit(), first < 1e-3 ? Scale.MICROSECONDS : first < 1 ? Scale.MILLISECONDS : Scale.SECONDS);
        String symbol = " [" + unit.symbol() + "]";
        Table table = new Table();
        for (String header : List.of("Command", "Mean" + symbol, "Min" + symbol, "Max" + symbol, "Relative")) {
            table.columns()
                    .add(new Table.Column(
                            own(header), table.columns().isEmpty() ? Table.Align.LEFT : Table.Align.RIGHT, 0));
        }
        if (entries.isEmpty()) {
            return table;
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
            List<Inline> row = List.of(
                    code(entry.benchmark().id().qualifiedName()),
                    own(unit.number(time.mean()) + (time.sd() == null ? "" : " ± " + unit.number(time.sd()))),
                    own(unit.number(time.min())),
                    own(unit.number(time.max())),
                    own(comparable ? relative(entry, reference) : "n/a"));
            table.rows().add(row);
        }
        return table;
    }

    static String asciidoc(Table table) {
        List<String> lines = lines(table, HyperfineTable::asciidocCode, "\n| %s \n| %s \n| %s \n| %s \n| %s \n");
        return "[cols=\"<,>,>,>,>\"]\n|===" + String.join("", lines) + "|===\n";
    }

    static String orgmode(Table table) {
        List<String> lines = lines(table, HyperfineTable::orgCode, "| %s  |  %s |  %s |  %s |  %s |\n");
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

    /** The header and then each row, in a format with a place for each cell. */
    private static List<String> lines(Table table, UnaryOperator<String> code, String format) {
        List<String> lines = new ArrayList<>();
        lines.add(format.formatted(table.columns().stream()
                .map(column -> column.header().plainText())
                .toArray()));
        for (List<Inline> row : table.rows()) {
            String[] cells = row.stream().map(Inline::plainText).toArray(String[]::new);
            cells[0] = code.apply(cells[0]);
            lines.add(format.formatted((Object[]) cells));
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
