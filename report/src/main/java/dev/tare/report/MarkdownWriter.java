package dev.tare.report;

import static dev.tare.report.document.Inline.own;
import static dev.tare.report.document.Inline.tag;
import static dev.tare.report.document.Inline.text;
import static java.util.stream.Collectors.joining;

import dev.tare.core.text.Escapes;
import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.document.FactList;
import dev.tare.report.document.Inline;
import dev.tare.report.document.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes documents as GitHub's Markdown, in which no text of a user's is markup, a link or a mention. */
public final class MarkdownWriter {
    private final Footnotes footnotes = new Footnotes(true);
    private final String dashes;

    public MarkdownWriter() {
        this(2);
    }

    /** The dashes are those that underline the header of an aligned column. hyperfine writes three. */
    public MarkdownWriter(int dashes) {
        this.dashes = "-".repeat(dashes);
    }

    /** Empty, or whole lines. */
    public String write(Block block) {
        return switch (block) {
            case Document document -> join(document.blocks().stream().map(this::write));
            case Block.Group group -> write(new Document(group.blocks()));
            case Table table -> table.columns().isEmpty() ? "" : table(table);
            case Block.Heading heading ->
                line(own("#".repeat(heading.level()) + " ")
                        .plus(heading.title())
                        .plus(tag(heading.detail())));
            case Block.Paragraph paragraph -> line(paragraph.text());
            case Block.Remark remark -> line(text(remark.text()));
            case Block.Items list -> items(list);
            case Block.Notice notice -> items(notice.asItems());
            case Block.Message message -> line(own("> ").plus(message.label() + ": " + message.text()));
            case Block.Caveats list ->
                join(list.caveats().stream().map(caveat -> line(own("> ").plus(caveat))));
            case Block.CodeLines code ->
                line(own(code.lines().stream().map(Escapes::markdownCode).collect(joining(" "))));
            case Block.ShellCommand command -> fenced(command.line());
            case Block.FactLists facts -> write(Document.each(facts.lists(), FactList::asItems));
            case Block.Graphic _ -> "";
        };
    }

    private static String join(Stream<String> blocks) {
        return blocks.filter(lines -> !lines.isEmpty()).collect(joining("\n"));
    }

    private String items(Block.Items list) {
        String items =
                list.items().stream().map(item -> "- " + inline(item) + "\n").collect(joining());
        return join(Stream.of(line(list.lead()), items));
    }

    private static String fenced(String command) {
        String fence = "```";
        while (command.contains(fence)) {
            fence += "`";
        }
        return fence + "sh\n" + command.lines().map(Escapes::line).collect(joining("\n")) + "\n" + fence + "\n";
    }

    private String table(Table table) {
        List<Table.Column> columns = table.columns();
        // For each cell of a Markdown row, the columns that go into it.
        Map<Object, List<Integer>> cells = new LinkedHashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            Table.Column column = columns.get(i);
            Object cell = column.group() == null ? i : List.of(column.group(), column.header());
            cells.computeIfAbsent(cell, absent -> new ArrayList<>()).add(i);
        }
        StringBuilder lines = new StringBuilder();
        StringBuilder underline = new StringBuilder();
        for (List<Integer> parts : cells.values()) {
            Table.Column first = columns.get(parts.getFirst());
            lines.append("| ").append(inline(first.header())).append(' ');
            underline.append('|').append(underline(first.align()));
        }
        lines.append("|\n").append(underline).append("|\n");
        for (List<Inline> row : table.rows()) {
            for (List<Integer> parts : cells.values()) {
                lines.append(parts.stream()
                        .filter(i -> !row.get(i).isEmpty())
                        .map(i -> columns.get(i).gap().stripLeading() + inline(row.get(i)))
                        .collect(joining(" ", "| ", " ")));
            }
            lines.append("|\n");
        }
        return lines + footnotes.drain((mark, note) -> "\n" + mark + " " + line(text(note)));
    }

    private String underline(Table.Align align) {
        return switch (align) {
            case DEFAULT -> "---";
            case LEFT -> ":" + dashes;
            case CENTRE -> ":-:";
            case RIGHT -> dashes + ":";
        };
    }

    private String line(Inline inline) {
        return inline.isEmpty() ? "" : inline(inline) + "\n";
    }

    private String inline(Inline inline) {
        return inline.spans().stream()
                .map(span -> switch (span.kind()) {
                    case OWN -> span.text();
                    case TEXT -> Escapes.markdownText(span.text());
                    case STRONG -> "**" + Escapes.markdownText(span.text()) + "**";
                    case CODE -> Escapes.markdownCode(span.text());
                    case TAG -> " (" + Escapes.markdownText(span.text()) + ")";
                    case FOOTNOTE -> footnotes.mark(span.text());
                })
                .collect(joining());
    }
}
