package dev.tare.report;

import static dev.tare.report.document.Inline.tag;
import static dev.tare.report.document.Inline.text;
import static java.util.stream.Collectors.joining;

import dev.tare.core.text.Escapes;
import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.document.Highlight;
import dev.tare.report.document.Inline;
import dev.tare.report.document.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes documents as text that fits a screen. */
final class TerminalWriter {
    private final Screen screen;
    private final Footnotes footnotes;

    TerminalWriter(Screen screen) {
        this.screen = screen;
        this.footnotes = new Footnotes(screen.unicode());
    }

    /** Empty, or whole lines. */
    String write(Block block) {
        return String.join("", pieces(block));
    }

    /** The text in pieces, none of them empty, so that a large table need not be copied. */
    List<String> pieces(Block block) {
        List<String> pieces = new ArrayList<>();
        switch (block) {
            case Document document -> {
                for (Block part : document.blocks()) {
                    List<String> more = pieces(part);
                    if (!pieces.isEmpty() && !more.isEmpty()) {
                        pieces.add("\n");
                    }
                    pieces.addAll(more);
                }
            }
            case Block.Group group -> group.blocks().forEach(part -> pieces.addAll(pieces(part)));
            case Table table
            when !table.rows().isEmpty() -> {
                pieces.addAll(new TerminalTable(table, screen, this::inline).write());
                pieces.add(footnotes.drain((mark, note) -> unwrapped(mark + " " + note)));
            }
            default -> pieces.add(shortBlock(block));
        }
        pieces.removeIf(String::isEmpty);
        return pieces;
    }

    private String shortBlock(Block block) {
        return switch (block) {
            case Block.Heading heading ->
                wrap(text("== " + heading.title()).highlighted(Highlight.BOLD).plus(tag(heading.detail())), "  ");
            case Block.Paragraph paragraph -> wrap(paragraph.text(), "  ");
            case Block.Remark remark -> wrap(text(remark.text()).highlighted(Highlight.FAINT), "");
            case Block.Items list -> items(list);
            case Block.Notice notice -> items(notice.asItems());
            case Block.Message message ->
                labelled(inline(text(message.label() + ":").highlighted(message.highlight())), message.text());
            case Block.Caveats list ->
                each(list.caveats(), caveat -> labelled(screen.paint(Screen.Ink.YELLOW, "note:"), caveat));
            case Block.CodeLines code -> each(code.lines(), this::unwrapped);
            case Block.ShellCommand command -> unwrapped(command.line());
            case Block.FactLists facts -> each(facts.lists(), list -> items(list.asItems()));
            case Block.Graphic _, Document _, Block.Group _, Table _ -> "";
        };
    }

    /** The label is already painted. Lines after the first are quoted output, which is indented and not wrapped. */
    String labelled(String label, String message) {
        StringBuilder lines = new StringBuilder();
        for (String line : message.lines().toList()) {
            lines.append(
                    lines.isEmpty() ? screen.wrap(label + " " + Escapes.line(line), "  ") : unwrapped("    " + line));
        }
        return lines.toString();
    }

    private static <T> String each(List<T> parts, Function<T, String> writer) {
        return parts.stream().map(writer).collect(joining());
    }

    private String items(Block.Items list) {
        String indent = list.lead().isEmpty() ? "" : "  ";
        return wrap(list.lead(), "  ")
                + each(list.items(), item -> wrap(text(indent).plus(item), indent + "  "));
    }

    private String wrap(Inline paragraph, String indent) {
        return paragraph.isEmpty() ? "" : screen.wrap(inline(paragraph), indent);
    }

    private String unwrapped(String line) {
        return screen.spell(Escapes.line(line)) + "\n";
    }

    private String inline(Inline inline) {
        List<Inline.Span> spans = inline.spans();
        return spans.isEmpty()
                ? ""
                : screen.spell(spans.size() == 1 ? span(spans.getFirst()) : each(spans, this::span));
    }

    private String span(Inline.Span span) {
        String words = switch (span.kind()) {
            case FOOTNOTE -> footnotes.mark(span.text());
            case TAG -> " (" + Escapes.line(span.text()) + ")";
            case OWN -> span.text();
            case TEXT, STRONG, CODE -> Escapes.line(span.text());
        };
        return switch (span.highlight()) {
            case NONE -> words;
            case BAD -> screen.paint(Screen.Ink.RED, words);
            case GOOD -> screen.paint(Screen.Ink.GREEN, words);
            case MIXED, UNKNOWN -> screen.paint(Screen.Ink.YELLOW, words);
            case SAME -> screen.paint(Screen.Ink.CYAN, words);
            case BOLD -> screen.paint(Screen.Ink.BOLD, words);
            case FAINT -> screen.paint(Screen.Ink.DIM, words);
        };
    }
}
