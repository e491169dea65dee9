package dev.tare.examples.textedit;

import dev.tare.examples.textedit.Data.Batch;
import dev.tare.examples.textedit.Data.Composition;
import dev.tare.examples.textedit.Data.ExactBatch;
import dev.tare.examples.textedit.Data.Lookup;
import dev.tare.examples.textedit.engine.Edit;
import dev.tare.examples.textedit.engine.Encoding;
import dev.tare.examples.textedit.engine.ExactEdit;
import dev.tare.examples.textedit.engine.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** One entry of the corpus, and the generators of each contract's input from it. */
record Sample(Script script, int bytes, int edits, Shape shape) {
    static final int KIB = 1 << 10;
    static final int MIB = 1 << 20;

    enum Shape {
        INSERT,
        REPLACE,
        DELETE,
        MIXED,
        LINE_LOCAL,
        MULTI_LINE,
        SAME_POSITION,
        /** The same text inserted at the same position, as when two fixes each close a block. */
        IDENTICAL
    }

    /** Such as {@code lf-1MiB-2000-mixed}. */
    String name() {
        String size = bytes < MIB ? bytes / KIB + "KiB" : bytes / MIB + "MiB";
        return String.join("-", word(script), size, Integer.toString(edits), word(shape));
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The edits come in no order. Each has a slot of the text to itself, so none overlap. */
    Batch batch(Random random) {
        String source = script.text(random, bytes);
        int shared = boundary(source, random.nextInt(source.length()));
        List<Edit> batch = new ArrayList<>();
        for (int i = 0; i < edits; i++) {
            String text = script.word(random) + i;
            batch.add(
                    switch (shape) {
                        case SAME_POSITION -> new Edit(shared, shared, text);
                        case IDENTICAL -> new Edit(shared, shared, "}");
                        default -> edit(random, source, slot(source, i), slot(source, i + 1), text);
                    });
        }
        Collections.shuffle(batch, random);
        return new Batch(source, List.copyOf(batch));
    }

    private int slot(String source, int index) {
        return boundary(source, (int) ((long) source.length() * index / edits));
    }

    /** An edit whose slot has no room for a range is an insert: 2,000 ranges do not fit into 1 KiB. */
    private Edit edit(Random random, String source, int from, int to, String text) {
        int start = boundary(source, from + random.nextInt(Math.max(1, (to - from) / 2)));
        int lineBreak = source.indexOf(script.newline, start);
        int lineEnd = lineBreak < 0 ? source.length() : lineBreak;
        int reach = 1 + random.nextInt(16);
        int wanted = switch (shape) {
            case LINE_LOCAL -> Math.min(lineEnd, start + reach);
            case MULTI_LINE -> lineEnd + script.newline.length() + reach;
            default -> start + reach;
        };
        int end = boundary(source, Math.min(to, wanted));
        boolean mixed = shape == Shape.MIXED;
        int kind = random.nextInt(3);
        if (start == end || shape == Shape.INSERT || (mixed && kind == 0)) {
            return new Edit(start, start, text);
        }
        if (shape == Shape.DELETE || (mixed && kind == 1)) {
            return new Edit(start, end, "");
        }
        return new Edit(start, end, shape == Shape.MULTI_LINE ? text + script.newline + text : text);
    }

    ExactBatch exact(Random random) {
        Batch batch = batch(random);
        List<Integer> ends = batch.edits().stream()
                .flatMap(edit -> Stream.of(edit.start(), edit.end()))
                .toList();
        List<Position> positions = Reference.positions(new Lookup(batch.source(), ends), Encoding.UTF16);
        List<ExactEdit> exact = new ArrayList<>();
        for (Edit edit : batch.edits()) {
            int i = exact.size();
            String before = batch.source().substring(edit.start(), edit.end());
            exact.add(new ExactEdit(positions.get(2 * i), positions.get(2 * i + 1), before, edit.text(), "rule " + i));
        }
        return new ExactBatch(batch.source(), List.copyOf(exact), 2 * bytes + 64 * edits);
    }

    /** As many offsets as the sample has edits. */
    Lookup lookup(Random random) {
        return lookup(random, script.text(random, bytes));
    }

    private Lookup lookup(Random random, String source) {
        return new Lookup(
                source,
                Stream.generate(() -> boundary(source, random.nextInt(source.length() + 1)))
                        .limit(edits)
                        .toList());
    }

    Composition composition(Random random) {
        Batch batch = batch(random);
        return new Composition(
                new Batch(batch.source(), batch.edits().subList(0, edits / 2)),
                new Batch(batch.source(), batch.edits().subList(edits / 2, edits)),
                lookup(random, batch.source()));
    }

    /** The offset, or the next one if it is inside a surrogate pair or a CRLF. */
    private static int boundary(String source, int offset) {
        boolean inside = offset < source.length()
                && (Character.isLowSurrogate(source.charAt(offset)) || source.startsWith("\r\n", offset - 1));
        return inside ? offset + 1 : offset;
    }
}
