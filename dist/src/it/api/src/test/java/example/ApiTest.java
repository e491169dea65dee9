package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tare.api.Tare;
import dev.tare.core.experiment.Settings;
import dev.tare.core.model.Result;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Benchmark;

/** tare-api as its only dependency, on the oldest Java that it supports. */
public class ApiTest {
    @Benchmark
    public long clock() {
        return System.nanoTime();
    }

    @Test
    void aJmhMethodRunsOnThisJdk() {
        Result result = Tare.run(Tare.benchmarks(ApiTest.class).with(Settings.SMOKE, true));

        assertEquals(1, result.benchmarks().size());
        assertTrue(result.allOk());
        assertTrue(result.sources().get(0).facts().get("toolchain").contains(System.getProperty("java.version")));
    }

    @Test
    void aSlowerCommandFailsTheAssertion() {
        AssertionError failure = assertThrows(
                AssertionError.class,
                () -> Tare.assertNoSlower(
                        Tare.commands("echo BenchmarkWork 1 10 ns/op", "echo BenchmarkWork 1 20 ns/op")
                                .with(Settings.PARSE, true),
                        0.05));

        assertTrue(failure.getMessage().contains("the gate failed"), failure.getMessage());
    }
}
