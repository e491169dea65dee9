/**
 * JMH benchmarks and competitor matrices as subjects of the scheduler. JMH stays the instrument; this package
 * replaces its schedule with forks that take turns.
 */
@NullMarked
package dev.tare.jvm;

import org.jspecify.annotations.NullMarked;
