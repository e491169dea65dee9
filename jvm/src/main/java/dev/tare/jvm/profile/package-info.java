/** Flame graphs of benchmarks that have been measured. */
@NullMarked
package dev.tare.jvm.profile;

import org.jspecify.annotations.NullMarked;
