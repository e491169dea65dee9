package dev.tare.evidence.bundle;

import static java.util.stream.Collectors.joining;

import dev.tare.core.text.Escapes;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A page while it is written. Whatever it is given is escaped, apart from the cells of a table. */
final class Markdown {
    private final StringBuilder page = new StringBuilder();

    void heading(int level, String text) {
        block("#".repeat(level) + " " + Escapes.markdownText(text) + "\n");
    }

    void paragraph(String text) {
        block(Escapes.markdownText(text) + "\n");
    }

    void strong(String text) {
        block("**" + Escapes.markdownText(text) + "**\n");
    }

    void list(List<String> items) {
        block(items.stream()
                .map(item -> "- " + Escapes.markdownText(item) + "\n")
                .collect(joining()));
    }

    void shell(String line) {
        String fence = "```";
        while (line.contains(fence)) {
            fence += "`";
        }
        block(fence + "sh\n" + line.lines().map(Escapes::line).collect(joining("\n")) + "\n" + fence + "\n");
    }

    /** Leaves out each column that has nothing in it, and a table without rows. */
    void table(List<String> headers, List<List<String>> rows) {
        int[] used = IntStream.range(0, headers.size())
                .filter(column -> rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
                .toArray();
        Function<List<String>, String> line =
                row -> IntStream.of(used).mapToObj(row::get).collect(joining(" | ", "| ", " |\n"));
        block(
                rows.isEmpty()
                        ? ""
                        : line.apply(headers) + "|---".repeat(used.length) + "|\n"
                                + rows.stream().map(line).collect(joining()));
    }

    /** Markdown that is already escaped, and ends with a line end. */
    void block(String markdown) {
        if (!markdown.isEmpty()) {
            page.append(page.isEmpty() ? "" : "\n").append(markdown);
        }
    }

    @Override
    public String toString() {
        return page.toString();
    }
}
