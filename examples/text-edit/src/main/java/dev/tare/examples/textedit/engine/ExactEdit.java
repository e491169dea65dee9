package dev.tare.examples.textedit.engine;

/**
 * An edit as a language server sends it, with the proof that it was made for this text.
 *
 * @param start in UTF-16 units, as is {@code end}
 * @param before what the source must hold there
 * @param origin who proposed it, and is named when it is refused
 */
public record ExactEdit(Position start, Position end, String before, String text, String origin) {}
