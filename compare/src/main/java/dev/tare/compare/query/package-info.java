/**
 * benchstat's languages for selecting benchmarks and for arranging them, applied to a benchmark of any format.
 */
@NullMarked
package dev.tare.compare.query;

import org.jspecify.annotations.NullMarked;
