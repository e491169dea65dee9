package dev.tare.report;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Result;
import dev.tare.core.text.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The UI phases of a result, before and after. Empty for a result without any. The caveats are left to the caller. */
public final class PhaseReport {
    /** From this width on, the headers can be spelled out. */
    private static final int ROOMY = 100;

    private PhaseReport() {}

    /** Ends each part with a line end. Every text may be a user's. */
    private interface Layout {
        String sheet(PhaseFigures.Sheet sheet);

        String paragraph(String text);

        String list(String heading, List<String> items);
    }

    public static String text(Result result, Screen screen) {
        return render(result, new Terminal(screen), screen.columns() >= ROOMY);
    }

    public static String markdown(Result result) {
        return render(result, new Markdown(), true);
    }

    private static String render(Result result, Layout layout, boolean roomy) {
        List<String> parts = new ArrayList<>();
        for (Scenarios.Showing showing : Scenarios.in(result)) {
            PhaseFigures figures = new PhaseFigures(result, showing.sides());
            String sides = showing.sides().size() > 1 ? ", before / after" : "";
            parts.add(layout.paragraph((showing.title().isEmpty() ? "" : showing.title() + ". ") + figures.legend()));
            parts.add(layout.sheet(figures.headline(roomy)));
            PhaseFigures.Sheet verdicts = figures.verdicts();
            if (!verdicts.rows().isEmpty()) {
                parts.add(layout.sheet(verdicts));
            } else if (!sides.isEmpty()) {
                parts.add(
                        layout.paragraph(
                                result.comparisons().isEmpty()
                                        ? "No verdict."
                                        : "No verdict: one run is one sample, however many gaps it has, and these runs are too few."));
            }
            parts.add(layout.sheet(figures.details()));
            List<String> explanations = figures.explanations();
            if (!explanations.isEmpty()) {
                parts.add(layout.list("Counters" + sides + " (they explain, and are no verdict):", explanations));
            }
            String invariants = figures.invariants();
            if (!invariants.isEmpty()) {
                parts.add(layout.paragraph(invariants));
            }
        }
        return String.join("\n", parts);
    }

    private record Terminal(Screen screen) implements Layout {
        @Override
        public String sheet(PhaseFigures.Sheet sheet) {
            List<String> headers = sheet.headers();
            Table table = new Table(
                    screen,
                    "Phase",
                    IntStream.range(0, headers.size())
                            .mapToObj(i -> new Table.Column(headers.get(i), importance(headers.get(i), i)))
                            .toList());
            sheet.rows()
                    .forEach(row -> table.add(
                            Escapes.line(row.getFirst()),
                            row.stream().skip(1).map(this::cell).toList()));
            return table.render();
        }

        @Override
        public String paragraph(String text) {
            return screen.wrap(Escapes.line(text), "  ");
        }

        @Override
        public String list(String heading, List<String> items) {
            return paragraph(heading)
                    + items.stream()
                            .map(item -> screen.wrap("  " + Escapes.line(item), "    "))
                            .collect(joining());
        }

        /** On a narrow screen the interval goes first, and otherwise the last column. */
        private static int importance(String header, int position) {
            return header.equals("Interval") ? 3 : 10 - position;
        }

        private String cell(String text) {
            return switch (text) {
                case "better" -> screen.paint(Screen.Ink.GREEN, text);
                case "worse" -> screen.paint(Screen.Ink.RED, text);
                default -> Escapes.line(text);
            };
        }
    }

    private record Markdown() implements Layout {
        @Override
        public String sheet(PhaseFigures.Sheet sheet) {
            return "| Phase | " + String.join(" | ", sheet.headers()) + " |\n|:--|"
                    + "--:|".repeat(sheet.headers().size()) + "\n"
                    + sheet.rows().stream()
                            .map(row -> row.stream().map(Escapes::markdownText).collect(joining(" | ", "| ", " |\n")))
                            .collect(joining());
        }

        @Override
        public String paragraph(String text) {
            return Escapes.markdownText(text) + "\n";
        }

        @Override
        public String list(String heading, List<String> items) {
            return heading + "\n\n"
                    + items.stream().map(item -> "- " + paragraph(item)).collect(joining());
        }
    }
}
