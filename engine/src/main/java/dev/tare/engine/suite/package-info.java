/** Experiments that run what {@code tare.toml} declares, as a suite or as evidence, each entry in a child tare. */
@NullMarked
package dev.tare.engine.suite;

import org.jspecify.annotations.NullMarked;
