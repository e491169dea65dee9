/** Experiments on JMH benchmarks and matrices: which sides there are. The {@code jvm} module runs their forks. */
@NullMarked
package dev.tare.engine.jvm;

import org.jspecify.annotations.NullMarked;
