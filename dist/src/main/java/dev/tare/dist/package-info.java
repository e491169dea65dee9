/** Writes the archive's manuals, completions and notices while it is built. None of this is shipped. */
@NullMarked
package dev.tare.dist;

import org.jspecify.annotations.NullMarked;
