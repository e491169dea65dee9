/** JMH benchmarks as subjects. JMH times each iteration, and this package decides which iterations are run. */
@NullMarked
package dev.tare.jvm.jmh;

import org.jspecify.annotations.NullMarked;
