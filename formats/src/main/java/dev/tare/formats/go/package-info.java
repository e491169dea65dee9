/**
 * Go's benchmark format: its units, and writing a result in it. Reading is in {@code read}.
 */
@NullMarked
package dev.tare.formats.go;

import org.jspecify.annotations.NullMarked;
