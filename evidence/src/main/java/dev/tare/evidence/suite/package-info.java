/**
 * The benchmarks that a project declares in {@code tare.toml}: reading them, running them one after another, and
 * making the joined result safe to share. The command line supplies the options and does the measuring.
 */
@NullMarked
package dev.tare.evidence.suite;

import org.jspecify.annotations.NullMarked;
