/**
 * Makes the sides of a comparison: writes each snapshot from {@code git} into a cache, builds it there, and decides how
 * much of an earlier build can stay. {@code SideBuilder} is the way in. {@code fairness} checks what the sides use.
 */
@NullMarked
package dev.tare.process.revision;

import org.jspecify.annotations.NullMarked;
