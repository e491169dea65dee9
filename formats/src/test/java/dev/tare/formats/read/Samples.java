package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.model.Recording;
import java.io.ByteArrayInputStream;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Small files of each format, written for these tests. Each has a benchmark "Parse" whose typical time is 2 µs. */
final class Samples {
    private Samples() {}

    static final Map<String, String> ALL = new TreeMap<>(Map.ofEntries(
            Map.entry("go", """
                    goos: linux
                    pkg: example.com/p
                    BenchmarkParse/size=10-8   \t 100\t 1000 ns/op\t 50.5 MB/s\t 16 B/op\t 1 allocs/op
                    BenchmarkParse/size=10-8   \tthe benchmark's own output
                    warning: a log line
                         100\t 2000 ns/op\t 25.25 MB/s\t 16 B/op\t 1 allocs/op
                    BenchmarkParse/size=10-8   \t 100\t 3000.5 ns/op\t 17 MB/s\t 16 B/op\t 1 allocs/op
                    --- FAIL: BenchmarkBroken-8
                    FAIL
                    """),
            Map.entry("go-json", """
                    {"Time":"2030-01-01T00:00:00Z","Action":"output","Package":"a","Output":"pkg: a\\nBenchmarkParse-8 \\t"}
                    {"Time":"2030-01-01T00:00:00Z","Action":"output","Package":"b","Output":"--- FAIL: BenchmarkBroken\\n"}
                    {"Time":"2030-01-01T00:00:00Z","Action":"output","Package":"a","Output":" 100\\t 2000 ns/op\\n"}
                    """),
            Map.entry("jmh-json", """
                    [ {
                      "benchmark" : "p.B.Parse", "mode" : "sample", "params" : { "size" : "10" },
                      "primaryMetric" : { "score" : 3.5, "scoreError" : "NaN", "scoreUnit" : "us/op",
                        "rawDataHistogram" : [ [ [ [ 2.0, 5 ], [ 9.0, 1 ] ] ], [ [ [ 1.0, 1 ] ], [ [ 7.0, 1 ] ] ] ] },
                      "secondaryMetrics" : { "·gc.alloc.rate.norm" : { "scoreUnit" : "B/op", "rawData" : [ [ 16.0 ], [ 16.0, "NaN" ] ] } }
                    } ]
                    """),
            Map.entry("jmh-csv", """
                    "Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit","Param: size"
                    "p.B.Parse","avgt",1,5,"2,000000","0,100000","us/op",10
                    "p.B.Parse:gc.alloc.rate.norm","avgt",1,5,"16,000000",NaN,"B/op",10
                    """),
            Map.entry("jmh-table", """
                    Benchmark                     (size)  Mode  Cnt    Score   Error  Units
                    B.Parse                      10 or 2    ss    5    2.000 ± 0.100  us/op
                    B.Parse:·gc.alloc.rate.norm  10 or 2    ss    5   ≈ 10⁻⁴           B/op
                    B.Other                          N/A  avgt         7.000          ns/op
                    """),
            Map.entry("jmh-log", """
                    # JMH version: 1.37
                    # Benchmark mode: Sampling time
                    # Benchmark: p.B.Parse
                    # Parameters: (size = 10, text = a, b)
                    # Warmup Fork: 1 of 1
                    Iteration   1: 99,000 us/op
                    # Fork: 1 of 2
                    # Warmup Iteration   1: 99,000 us/op
                    Iteration   1: 1,000 ±(99.9%) 0,100 us/op
                                     gc.alloc.rate.norm: 16,000 B/op

                    Iteration   2: it says 99 things
                    2,000 us/op
                    # Fork: 2 of 2
                    Iteration   1: 3,000 us/op
                    # Benchmark: p.B.Broken
                    # Fork: 1 of 1
                    # Warmup Iteration   1: <failure>

                    java.lang.IllegalStateException: no
                    Benchmark  (size)    Mode  Cnt  Score   Error  Units
                    B.Parse        10  sample    3  2,000 ± 0,100  us/op
                    """),
            Map.entry("hyperfine-1", """
                    {"results": [{"command": "Parse 10", "times": [1e-6, 2e-6, 3e-6], "exit_codes": [0, 0, 0], "parameters": {"size": "10"}}]}
                    """),
            Map.entry("hyperfine-2", """
                    {"schema_version": 2, "results": [{"command": "x", "name": "Parse", "parameters": {"size": {"value": "10"}},
                      "measurements": [{"time_wall_clock": {"value": 2e-6, "unit": "second"}, "exit_code": 0}]}]}
                    """),
            Map.entry("google-json", """
                    {"context": {"library_build_type": "debug"}, "benchmarks": [
                      {"name": "Parse/size:10", "run_type": "iteration", "real_time": 2, "cpu_time": 2, "time_unit": "us", "odd": NaN},
                      {"name": "Parse/size:10_cv", "run_type": "aggregate", "aggregate_name": "cv", "real_time": 0.5, "time_unit": "us"},
                      {"name": "Broken", "run_type": "iteration", "error_occurred": true, "error_message": "no", "real_time": 0}]}
                    """),
            Map.entry("google-console", """
                    Benchmark              Time             CPU   Iterations
                    --------------------------------------------------------
                    Parse/8_mean        2100 ns         2100 ns            3
                    Parse/8_median      2000 ns         2000 ns            3
                    Parse/8_stddev      30.0 ns         30.0 ns            3
                    BM_median           50.0 ns         50.0 ns          100
                    Parse/8_cv          1.50 %          1.50 %             3
                    """),
            Map.entry("pytest", """
                    {"machine_info": {}, "benchmarks": [{"fullname": "t.py::Parse[10]", "params": {"size": 10}, "stats": {"median": 2e-6, "q1": 1.9e-6, "q3": 2.1e-6}}]}
                    """),
            Map.entry("dotnet", """
                    {"Benchmarks": [{"Type": "B", "Method": "Parse", "Parameters": "size=10&text=a&b", "Statistics": {"OriginalValues": [1000, 2000, 3000]}},
                      {"Type": "B", "Method": "Broken", "Statistics": null}]}
                    """),
            Map.entry("pyperf", """
                    {"metadata": {"name": "Parse"}, "benchmarks": [{"runs": [{"warmups": [[1, 9.0]]}, {"values": [1e-6, 2e-6]}, {"values": [3e-6]}]}]}
                    """),
            Map.entry("libtest", """
                    running 3 tests
                    test b::Parse  ... bench:       2,000.00 ns/iter (+/- 10.50) = 25 MB/s
                    test b::Broken ... FAILED
                    test b::other  ... ignored
                    """)));

    static Stream<String> formats() {
        return ALL.keySet().stream();
    }

    static Recording read(byte[] bytes) {
        return ResultFiles.read("label", "the.file", new ByteArrayInputStream(bytes), false);
    }

    static Recording read(String text) {
        return read(text.getBytes(UTF_8));
    }
}
