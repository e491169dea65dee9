/** The forest plot of a result's comparisons, which needs no script. */
@NullMarked
package dev.tare.html.forest;

import org.jspecify.annotations.NullMarked;
