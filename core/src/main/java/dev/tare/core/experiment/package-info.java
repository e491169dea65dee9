/**
 * The request for a measurement. Flags, {@code tare.toml}, the Maven plugin and Java code each make an {@code
 * Experiment}, the {@code engine} module runs it, and the result stores it.
 */
@NullMarked
package dev.tare.core.experiment;

import org.jspecify.annotations.NullMarked;
