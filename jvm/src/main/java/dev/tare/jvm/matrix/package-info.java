/** The implementations of a competitor matrix as subjects, each measured on every workload of a contract. */
@NullMarked
package dev.tare.jvm.matrix;

import org.jspecify.annotations.NullMarked;
