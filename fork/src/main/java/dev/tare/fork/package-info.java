/**
 * What runs inside a JVM under test. It carries out one {@link dev.tare.fork.protocol.ForkRequest} at a time, and
 * leaves every decision to {@code dev.tare.jvm}.
 */
@NullMarked
package dev.tare.fork;

import org.jspecify.annotations.NullMarked;
