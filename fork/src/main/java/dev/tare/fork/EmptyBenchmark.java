package dev.tare.fork;

import org.openjdk.jmh.annotations.Benchmark;

/** Shows what a benchmark would cost if the optimiser removed all of its work. */
public class EmptyBenchmark {
    @Benchmark
    public void nothing() {}
}
