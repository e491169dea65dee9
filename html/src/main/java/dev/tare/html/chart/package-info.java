/** Folding cards of tables and charts. The classes here prepare the numbers, and {@code charts.js} draws them. */
@NullMarked
package dev.tare.html.chart;

import org.jspecify.annotations.NullMarked;
