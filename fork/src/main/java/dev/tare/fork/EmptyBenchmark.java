package dev.tare.fork;

import org.openjdk.jmh.annotations.Benchmark;

/** What a benchmark costs once the optimiser has removed all of it. */
public class EmptyBenchmark {
    @Benchmark
    public void nothing() {}
}
