package dev.tare.examples.textedit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.examples.textedit.Data.Batch;
import dev.tare.examples.textedit.Data.Composed;
import dev.tare.examples.textedit.Data.Composition;
import dev.tare.examples.textedit.Data.ExactBatch;
import dev.tare.examples.textedit.Data.Lookup;
import dev.tare.examples.textedit.Data.Outcome;
import dev.tare.examples.textedit.engine.Edit;
import dev.tare.examples.textedit.engine.Encoding;
import dev.tare.examples.textedit.engine.ExactEdit;
import dev.tare.examples.textedit.engine.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The expected outputs, worked out in the plainest way. It shares the engine's records and none of its logic. */
final class Reference {
    private Reference() {}

    /** Gathers all that happens at each offset, and joins it with the text in between. */
    static String splice(Batch batch) {
        Map<Integer, String> written = new TreeMap<>();
        Map<Integer, Integer> resume = new HashMap<>();
        for (Edit edit : batch.edits()) {
            if (edit.start() == edit.end()) {
                written.merge(edit.start(), edit.text(), String::concat);
            }
        }
        for (Edit edit : batch.edits()) {
            if (edit.start() != edit.end()) {
                written.merge(edit.start(), edit.text(), String::concat);
                resume.put(edit.start(), edit.end());
            }
        }
        List<String> pieces = new ArrayList<>();
        int from = 0;
        for (Map.Entry<Integer, String> at : written.entrySet()) {
            pieces.add(batch.source().substring(from, at.getKey()));
            pieces.add(at.getValue());
            from = resume.getOrDefault(at.getKey(), at.getKey());
        }
        pieces.add(batch.source().substring(from));
        return String.join("", pieces);
    }

    static String exact(ExactBatch batch) {
        return splice(located(batch));
    }

    private static Batch located(ExactBatch batch) {
        List<Integer> starts = new ArrayList<>(List.of(0));
        for (String line : batch.source().split("\n", -1)) {
            starts.add(starts.get(starts.size() - 1) + line.length() + 1);
        }
        List<Edit> edits = new ArrayList<>();
        for (ExactEdit edit : batch.edits()) {
            edits.add(new Edit(
                    starts.get(edit.start().line() - 1) + edit.start().character(),
                    starts.get(edit.end().line() - 1) + edit.end().character(),
                    edit.text()));
        }
        return new Batch(batch.source(), edits);
    }

    static List<Position> positions(Lookup lookup, Encoding encoding) {
        TreeMap<Integer, Integer> lineAt = new TreeMap<>();
        int start = 0;
        for (String line : lookup.source().split("\n", -1)) {
            lineAt.put(start, lineAt.size() + 1);
            start += line.length() + 1;
        }
        List<Position> positions = new ArrayList<>();
        for (int offset : lookup.offsets()) {
            Map.Entry<Integer, Integer> line = lineAt.floorEntry(offset);
            String head = lookup.source().substring(line.getKey(), offset);
            positions.add(new Position(
                    line.getValue(),
                    switch (encoding) {
                        case UTF8 -> head.getBytes(UTF_8).length;
                        case UTF16 -> head.length();
                        case UTF32 -> head.codePointCount(0, head.length());
                    }));
        }
        return positions;
    }

    /** For each offset: its line, its character, and the offset that those map back to. */
    static int[] roundTrips(Lookup lookup, Encoding encoding) {
        List<Position> positions = positions(lookup, encoding);
        return IntStream.range(0, positions.size())
                .flatMap(i -> IntStream.of(
                        positions.get(i).line(),
                        positions.get(i).character(),
                        lookup.offsets().get(i)))
                .toArray();
    }

    static Composed compose(Composition job) {
        List<Edit> edits = Stream.concat(job.left().edits().stream(), job.right().edits().stream())
                .toList();
        return new Composed(
                splice(new Batch(job.left().source(), edits)),
                job.lookup().offsets().stream()
                        .map(offset -> project(edits, offset))
                        .toList());
    }

    private static int project(List<Edit> edits, int offset) {
        int projected = offset;
        for (Edit edit : edits) {
            if (edit.end() <= offset) {
                projected += edit.text().length() - (edit.end() - edit.start());
            } else if (edit.start() < offset) {
                return -1;
            }
        }
        return projected;
    }

    /** Tries every edit against every other. */
    static Outcome outcome(Batch batch) {
        List<Edit> edits = batch.edits();
        for (int i = 0; i < edits.size(); i++) {
            Edit edit = edits.get(i);
            if (edit.start() > edit.end()
                    || !isBoundary(batch.source(), edit.start())
                    || !isBoundary(batch.source(), edit.end())
                    || edits.subList(0, i).stream()
                            .anyMatch(other -> other.start() < edit.end() && edit.start() < other.end())) {
                return Outcome.REJECTED;
            }
        }
        return Outcome.APPLIED;
    }

    static Outcome exactOutcome(ExactBatch batch) {
        Batch located = located(batch);
        boolean valid = outcome(located) == Outcome.APPLIED
                && IntStream.range(0, batch.edits().size()).allMatch(i -> {
                    Edit edit = located.edits().get(i);
                    return batch.source()
                            .substring(edit.start(), edit.end())
                            .equals(batch.edits().get(i).before());
                });
        return valid ? Outcome.APPLIED : Outcome.REJECTED;
    }

    private static boolean isBoundary(String source, int offset) {
        return offset == source.length()
                || (offset >= 0 && offset < source.length() && !Character.isLowSurrogate(source.charAt(offset)));
    }
}
