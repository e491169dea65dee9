package dev.tare.report;

import static dev.tare.report.document.Inline.code;
import static dev.tare.report.document.Inline.own;
import static dev.tare.report.document.Inline.strong;
import static dev.tare.report.document.Inline.tag;
import static dev.tare.report.document.Inline.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.document.FactList;
import dev.tare.report.document.Highlight;
import dev.tare.report.document.Inline;
import dev.tare.report.document.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class WritersTest {
    private static final Screen PIPE = new Screen(Screen.UNLIMITED, false, true);

    private static final Table TABLE = new Table(
            List.of(
                    new Table.Column(own("Name"), Table.Align.LEFT, 0),
                    new Table.Column(own("Median"), Table.Align.RIGHT, 9),
                    new Table.Column(own("Unused"), Table.Align.RIGHT, 9),
                    new Table.Column(own("Runs"), Table.Align.RIGHT, 1)),
            List.of(
                    List.of(code("sort"), own("9 ms"), Inline.EMPTY, own("30")),
                    List.of(
                            code("日本語"),
                            own("10 ms").plus(Inline.footnotes(List.of("noisy"))),
                            Inline.EMPTY,
                            own("5"))));

    private static final Document DOCUMENT = Document.of(
            new Block.Heading(2, "Sorting", "shard 1/2"),
            Document.EMPTY,
            TABLE,
            Block.Group.of(
                    new Block.Caveats(List.of("The disk was busy.")),
                    new Block.Notice(Highlight.BAD, "Gate failed.", List.of("sort is slower"))),
            new Block.Graphic() {},
            new Block.FactLists(List.of(new FactList("Machine").add("Cores", 8).add("Memory", null))));

    @Test
    void aTerminalGetsAlignedTextWithoutGraphics() {
        assertThat(new TerminalWriter(PIPE).write(DOCUMENT)).isEqualTo("""
                == Sorting (shard 1/2)

                Name    Median  Runs
                sort      9 ms    30
                日本語  10 ms¹     5
                ¹ noisy

                note: The disk was busy.
                Gate failed.
                  sort is slower

                Machine
                  Cores: 8
                """);
    }

    @Test
    void markdownGetsTheSameContent() {
        assertThat(new MarkdownWriter().write(DOCUMENT)).isEqualTo("""
                ## Sorting (shard 1/2)

                | Name | Median | Unused | Runs |
                |:--|--:|--:|--:|
                | `sort` | 9 ms |  | 30 |
                | `日本語` | 10 ms¹ |  | 5 |

                ¹ noisy

                > The disk was busy.

                **Gate failed.**

                - sort is slower

                **Machine**

                - Cores\\: 8
                """);
    }

    @Test
    void aNarrowTerminalDropsTheLeastColumnAndThenMovesTheNames() {
        assertThat(new TerminalWriter(new Screen(14, false, true)).write(TABLE))
                .startsWith("Name    Median\nsort      9 ms\n");
        assertThat(new TerminalWriter(new Screen(10, false, true)).write(TABLE))
                .startsWith("  Median\nsort\n    9 ms\n");
    }

    @Test
    void colourComesFromTheHighlightAndNotFromTheWords() {
        Block words = new Block.Paragraph(text("slower ").plus(text("rival").highlighted(Highlight.GOOD)));

        assertThat(new TerminalWriter(new Screen(80, true, true)).write(words))
                .isEqualTo("slower \u001b[32mrival\u001b[0m\n");
    }

    @Test
    void aUsersTextStaysTextInEveryBlock() {
        String name = "<b>|*x*\u001b[2J\u202e@al";
        List<String> names = List.of(name);
        Inline cell = text(name).plus(strong(name)).plus(tag(name)).plus(Inline.footnotes(names));
        Document document = Document.of(
                new Block.Heading(1, name, name),
                new Block.Paragraph(text(name)),
                new Block.Remark(name),
                new Block.Items(text(name), List.of(text(name))),
                new Block.Notice(Highlight.BAD, name, names),
                new Block.Message(Highlight.BAD, name, name + "\n" + name),
                new Block.Caveats(names),
                new Block.FactLists(List.of(new FactList(name).add(name, name))),
                new Table().row(name, cell).put(name, 0, cell));
        Document asCode = Document.of(new Block.CodeLines(names), new Block.ShellCommand("```" + name));

        assertThat(new TerminalWriter(PIPE).write(Document.of(document, asCode)))
                .doesNotContain("\u001b", "\u202e");
        assertThat(new MarkdownWriter().write(document)).doesNotContain("<b>", ">|", "*x*", "@al", "\u001b", "\u202e");
        assertThat(new MarkdownWriter().write(asCode))
                .startsWith("`<b>\\|*x*\\u001b")
                .contains("````sh\n```<b>");
    }
}
