/**
 * Command lines as subjects of the scheduler: shells, hooks, output checks and failures. Processes are started by
 * {@code launch}.
 */
@NullMarked
package dev.tare.process.command;

import org.jspecify.annotations.NullMarked;
