/** A matrix with its implementations side by side, and a bar for each time. */
@NullMarked
package dev.tare.html.matrix;

import org.jspecify.annotations.NullMarked;
