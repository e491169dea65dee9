/**
 * The result file, and ways of writing files that lose nothing.
 */
@NullMarked
package dev.tare.core.file;

import org.jspecify.annotations.NullMarked;
