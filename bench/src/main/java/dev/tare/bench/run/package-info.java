/**
 * What {@code tare jvm} calls in a fork: a matrix's validated declaration, and the correctness check of each cell.
 * Authors need only {@link dev.tare.bench}.
 */
@NullMarked
package dev.tare.bench.run;

import org.jspecify.annotations.NullMarked;
