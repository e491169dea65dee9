/**
 * The command line: one class per subcommand, with shared options as mixins. It reads flags into an experiment
 * and prints the result. {@code Cli} is the way in, and turns failures into exit statuses.
 */
@NullMarked
package dev.tare.cli;

import org.jspecify.annotations.NullMarked;
