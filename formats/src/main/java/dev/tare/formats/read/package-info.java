/**
 * Result files of any tool, recognised by content and read into the one model. {@code ResultFiles} is the way in;
 * each format has one small reader, which fills a {@code BenchmarkCollector}. A reader never guesses: it puts what
 * it cannot read into the {@code ReadingNotes}.
 */
@NullMarked
package dev.tare.formats.read;

import org.jspecify.annotations.NullMarked;
