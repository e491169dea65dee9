/**
 * Finds the commit that made a benchmark slower. The caller builds and measures each pair of commits.
 */
@NullMarked
package dev.tare.process.bisect;

import org.jspecify.annotations.NullMarked;
