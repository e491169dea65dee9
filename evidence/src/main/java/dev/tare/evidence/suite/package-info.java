/**
 * The benchmarks that a project declares in {@code tare.toml}: reading them, working out what a run of the suite
 * does with each, and making the joined result safe to share. The {@code engine} module runs them.
 */
@NullMarked
package dev.tare.evidence.suite;

import org.jspecify.annotations.NullMarked;
