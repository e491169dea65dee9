package dev.tare.report.document;

import java.util.List;
import java.util.function.Function;

/** Blocks in reading order. A document can be a block of a larger one, and writers leave out blocks that are empty. */
public record Document(List<? extends Block> blocks) implements Block {
    public static final Document EMPTY = of();

    public static <T> Document each(List<T> subjects, Function<T, Block> view) {
        return new Document(subjects.stream().map(view).toList());
    }

    public static Document of(Block... blocks) {
        return new Document(List.of(blocks));
    }
}
