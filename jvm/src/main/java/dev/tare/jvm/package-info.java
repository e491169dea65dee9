/** Measures JMH benchmarks and competitor matrices. {@link dev.tare.jvm.JvmRun} joins the subpackages together. */
@NullMarked
package dev.tare.jvm;

import org.jspecify.annotations.NullMarked;
