/**
 * Plain JMH benchmarks of {@link dev.tare.examples.documents.model}. Read {@code DocumentBenchmarks} first. Nothing here
 * mentions tare, and no annotation sets forks or iterations, since {@code tare jvm} works those out.
 */
@NullMarked
package dev.tare.examples.documents;

import org.jspecify.annotations.NullMarked;
