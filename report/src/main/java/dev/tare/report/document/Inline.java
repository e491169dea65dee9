package dev.tare.report.document;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** The content of a paragraph or of a table's cell. */
public record Inline(List<Span> spans) {
    public static final Inline EMPTY = new Inline(List.of());

    /** What a span's text is. */
    public enum Kind {
        /** Any text, a user's included. */
        TEXT,
        /** Words and figures that tare wrote, which Markdown takes as they are. */
        OWN,
        STRONG,
        CODE,
        /** A word that qualifies the name before it, such as "failed". */
        TAG,
        /** A note that goes below the table, and leaves its number here. */
        FOOTNOTE
    }

    /** A run of text of one kind. */
    public record Span(Kind kind, String text, Highlight highlight) {}

    public static Inline text(String text) {
        return of(Kind.TEXT, text);
    }

    public static Inline own(String text) {
        return of(Kind.OWN, text);
    }

    public static Inline strong(String text) {
        return of(Kind.STRONG, text);
    }

    public static Inline code(String text) {
        return of(Kind.CODE, text);
    }

    public static Inline tag(String text) {
        return of(Kind.TAG, text);
    }

    private static Inline of(Kind kind, String text) {
        return text.isEmpty() && kind != Kind.CODE ? EMPTY : new Inline(List.of(new Span(kind, text, Highlight.NONE)));
    }

    public static Inline footnotes(List<String> notes) {
        Inline marks = EMPTY;
        for (String note : notes) {
            marks = marks.isEmpty() ? of(Kind.FOOTNOTE, note) : marks.plus(" ").plus(of(Kind.FOOTNOTE, note));
        }
        return marks;
    }

    public Inline plus(Inline more) {
        return new Inline(Stream.concat(spans.stream(), more.spans.stream()).toList());
    }

    public Inline plus(String text) {
        return plus(text(text));
    }

    public Inline highlighted(Highlight highlight) {
        return new Inline(spans.stream()
                .map(span -> new Span(span.kind, span.text, highlight))
                .toList());
    }

    public boolean isEmpty() {
        return spans.isEmpty();
    }

    public String plainText() {
        return spans.stream().map(Span::text).collect(joining());
    }
}
