/** What the rounds of JMH benchmarks and of matrices share: settings, progress, and forks that take turns. */
@NullMarked
package dev.tare.jvm.rounds;

import org.jspecify.annotations.NullMarked;
