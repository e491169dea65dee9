/**
 * The scheduler: asks subjects for samples in shuffled rounds until {@code stats} knows the answer. It knows nothing
 * of what a subject is; time and randomness come in as arguments.
 */
@NullMarked
package dev.tare.core.rounds;

import org.jspecify.annotations.NullMarked;
