package dev.tare.examples.textedit.engine;

/** The edited text, and how many edits went into it. */
public record Applied(String text, int edits) {}
