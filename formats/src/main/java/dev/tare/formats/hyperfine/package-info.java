/**
 * hyperfine's five exports, written from a result.
 */
@NullMarked
package dev.tare.formats.hyperfine;

import org.jspecify.annotations.NullMarked;
