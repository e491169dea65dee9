/**
 * The API in which an author declares a competitor matrix. Start at {@link dev.tare.bench.Matrix}; {@code tare jvm} runs
 * it through {@link dev.tare.bench.run}.
 */
@NullMarked
package dev.tare.bench;

import org.jspecify.annotations.NullMarked;
