/**
 * What processes really use: the files that they execute, read and write, and the ports that they serve and call. This
 * package only watches; {@code fairness} decides what it means.
 */
@NullMarked
package dev.tare.process.observe;

import org.jspecify.annotations.NullMarked;
