/**
 * A small engine that applies a batch of edits to a text, or refuses all of it. Offsets count UTF-16 units, lines count
 * from 1 and characters from 0, only LF ends a line, and nothing is ever clamped.
 */
@NullMarked
package dev.tare.examples.textedit.engine;

import org.jspecify.annotations.NullMarked;
