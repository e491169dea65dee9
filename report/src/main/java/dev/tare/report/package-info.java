/**
 * Results as people read them in a terminal. Renderers take every figure from the result and compute none.
 */
@NullMarked
package dev.tare.report;

import org.jspecify.annotations.NullMarked;
