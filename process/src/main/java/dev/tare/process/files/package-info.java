/**
 * What tare can tell about files without running anything: their kind, their hashes and stamps, and which of them a
 * command line refers to. {@code observe} finds out what a command really uses.
 */
@NullMarked
package dev.tare.process.files;

import org.jspecify.annotations.NullMarked;
