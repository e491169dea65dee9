/**
 * The command line: one class per subcommand, with shared options as mixins. It wires the other modules together,
 * and turns failures into exit statuses in {@code Tare}.
 */
@NullMarked
package dev.tare.cli;

import org.jspecify.annotations.NullMarked;
