/**
 * Starts one process and measures it. {@code Launcher} is the way in; what to run, and how often, is decided in
 * {@code command} and by the scheduler.
 */
@NullMarked
package dev.tare.process.launch;

import org.jspecify.annotations.NullMarked;
