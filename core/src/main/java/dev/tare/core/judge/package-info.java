/**
 * From recorded samples to verdicts, gates and the exit status. Everything here is a pure function of a result, so a
 * live run, {@code merge} and {@code verify} cannot disagree. The tests themselves are in {@code core.stats}.
 */
@NullMarked
package dev.tare.core.judge;

import org.jspecify.annotations.NullMarked;
