/**
 * tare beside its peers, as whole processes, taking turns so that both meet the same noise.
 */
@NullMarked
package dev.tare.benchmarks;

import org.jspecify.annotations.NullMarked;
