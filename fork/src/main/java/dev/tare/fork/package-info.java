/**
 * What runs inside a JVM under test. It does as {@code dev.tare.jvm} says, one {@link dev.tare.fork.Message} at a
 * time, and decides nothing.
 */
@NullMarked
package dev.tare.fork;

import org.jspecify.annotations.NullMarked;
