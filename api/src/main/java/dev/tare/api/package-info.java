/** Runs tare from a program or a test. Start with {@link dev.tare.api.Tare}. */
@NullMarked
package dev.tare.api;

import org.jspecify.annotations.NullMarked;
