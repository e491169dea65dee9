/** Experiments on commands: {@code run}, {@code time} and {@code bisect}. The {@code process} module starts them. */
@NullMarked
package dev.tare.engine.command;

import org.jspecify.annotations.NullMarked;
