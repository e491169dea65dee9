/**
 * The files of {@code tare time}: the JSON that a command may print about itself, and the summary.
 */
@NullMarked
package dev.tare.formats.timing;

import org.jspecify.annotations.NullMarked;
