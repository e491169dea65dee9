package dev.tare.report.document;

import static dev.tare.report.document.Inline.strong;

import java.util.List;
import java.util.stream.Stream;

/** One part of a document. Any string in a block may be a user's. */
public sealed interface Block
        permits Document,
                Table,
                Block.Group,
                Block.Heading,
                Block.Paragraph,
                Block.Remark,
                Block.Items,
                Block.Notice,
                Block.Message,
                Block.Caveats,
                Block.CodeLines,
                Block.ShellCommand,
                Block.FactLists,
                Block.Graphic {

    /** Blocks that are read together: a terminal leaves no blank line between them, and a page frames them. */
    record Group(List<? extends Block> blocks) implements Block {
        public static Group of(Block... blocks) {
            return new Group(List.of(blocks));
        }
    }

    /** The level counts from 1. The detail stands beside the title, and may be empty. */
    record Heading(int level, String title, String detail) implements Block {}

    /** Running text. */
    record Paragraph(Inline text) implements Block {
        public Paragraph(String text) {
            this(Inline.text(text));
        }
    }

    /** Small print, such as how to read what stands above. */
    record Remark(String text) implements Block {}

    /** A list, and the line that introduces it, which may be empty. */
    record Items(Inline lead, List<Inline> items) implements Block {
        public Items(Inline lead, Stream<String> items) {
            this(lead, items.map(Inline::text).toList());
        }
    }

    /** A finding that must not be overlooked, such as a gate. */
    record Notice(Highlight highlight, String headline, List<String> details) implements Block {
        public Items asItems() {
            return new Items(strong(headline).highlighted(highlight), details.stream());
        }
    }

    /** Such as "error: …". Lines after the first are quoted output. */
    record Message(Highlight highlight, String label, String text) implements Block {}

    /** What to keep in mind when reading the figures. */
    record Caveats(List<String> caveats) implements Block {}

    /** Short lines from a file, which are shown as they are. */
    record CodeLines(List<String> lines) implements Block {}

    /** A command that the reader may copy. */
    record ShellCommand(String line) implements Block {}

    /** Lists of names and values. */
    record FactLists(List<FactList> lists) implements Block {}

    /** Charts and the like, which the HTML page defines and only that page shows. */
    non-sealed interface Graphic extends Block {}
}
