package dev.tare.examples.textedit.engine;

/** Replaces the source from {@code start} up to {@code end} with {@code text}. */
public record Edit(int start, int end, String text) {
    public boolean isInsert() {
        return start == end;
    }
}
