/**
 * Runs an {@code Experiment} and returns its result. {@code Engine} is the way in, and each kind of experiment has a
 * class in a package below. Nothing here prints: a {@code RunListener} hears how a run goes.
 */
@NullMarked
package dev.tare.engine;

import org.jspecify.annotations.NullMarked;
