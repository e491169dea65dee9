/**
 * What {@code tare jvm} calls in a fork: a matrix's checked {@link dev.tare.bench.run.MatrixDeclaration}, and the correctness
 * gate of each {@link dev.tare.bench.run.PreparedCell}. Authors need only {@link dev.tare.bench}.
 */
@NullMarked
package dev.tare.bench.run;

import org.jspecify.annotations.NullMarked;
