package dev.tare.examples.textedit.engine;

/** A line from 1, and a character from 0 in the units of some {@link Encoding}. */
public record Position(int line, int character) {}
