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
                      "primaryMetric" : { "score" : 3.375, "scoreError" : "NaN", "scoreUnit" : "us/op",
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
                    Benchmark  (size)  (text)    Mode  Cnt  Score   Error  Units
                    B.Parse        10    a, b  sample    3  2,000 ± 0,100  us/op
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
                      {"name": "Parse/size:10", "run_type": "iteration", "real_time": 2.0, "cpu_time": 2.0, "time_unit": "us", "odd": NaN},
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
            Map.entry("criterion", """
                         Running benches/b.rs (target/release/deps/b-0123456789abcdef)
                    Benchmarking short: Warming up for 3.0000 s
                    Benchmarking short: Analyzing
                    short                   time:   [999.10 ps 1.0001 ns 1.0020 ns]
                                            change: [-1.0000% +0.1000% +1.2000%] (p = 0.80 > 0.05)
                    Benchmarking a group with a long name/Parse: Analyzing
                    a group with a long name/Parse
                                            time:   [1.9000 µs 2.0000 µs 2.2000 µs]
                                            thrpt:  [1.0000 GiB/s 1.1000 GiB/s 1.2000 GiB/s]
                                     change:
                                            time:   [+1.0000% +2.0000% +3.0000%] (p = 0.00 < 0.05)
                    Benchmarking Broken: Warming up for 3.0000 s
                    thread 'main' panicked at benches/b.rs:1:1:
                    """),
            Map.entry("divan", """
                    Timer precision: 20 ns
                    b             fastest       │ slowest       │ median        │ mean          │ samples │ iters
                    ├─ outer                    │               │               │               │         │
                    │  ├─ skipped  (ignored)    │               │               │               │         │
                    │  ╰─ Parse   it says hello
                    1.9 µs        │ 3.5 µs        │ 2 µs          │ 2.1 µs        │ 100     │ 200
                    │             alloc:        │               │               │               │         │
                    │               2           │ 2             │ 2             │ 2             │         │
                    ╰─ last       1.5 ms        │ 2.25 s        │ 17.12 ms      │ 20 ms         │ 100     │ 100
                    """),
            Map.entry("catch2", """
                    -------------------------------------------------------------------------------
                    Reading
                      quickly
                    -------------------------------------------------------------------------------
                    b.cpp:5
                    ...............................................................................

                    benchmark name                       samples       iterations    est run time
                                                         mean          low mean      high mean
                                                         std dev       low std dev   high std dev
                    -------------------------------------------------------------------------------
                    it says hello
                    Parse a text whose name is too long \s
                    for one line                                   100            12     2.4012 ms\s
                                                            2.00000 us    1.99001 us    2.02001 us\s
                                                            90.1001 ns    80.1001 ns    99.1001 ns\s

                    other                                it says 1 2 things
                               100             1     7.4801 ms and more
                                                            74.8012 us    74.1001 us    75.9001 us\s
                                                            1.10001 us    1.00001 us    1.20001 us\s

                    Broken                               Benchmark failed (no)

                    ===============================================================================
                    """),
            Map.entry("catch2-xml", """
                    <TestCase name="a &lt; b" filename="b.cpp" line="5">
                      <BenchmarkResults name="Parse" samples="100" resamples="100000" iterations="12">
                        <mean value="2000" lowerBound="1990.5" upperBound="2020.5" ci="0.95"/>
                        <standardDeviation value="90" lowerBound="80" upperBound="99" ci="0.95"/>
                      </BenchmarkResults>
                      <BenchmarkResults name="Broken">
                        <failed message="no"/>
                      </BenchmarkResults>
                    </TestCase>
                    """),
            Map.entry("vitest", """
                    RUN  v3.2.0
                     ✓ a.bench.ts > suite 985ms
                         name              hz     min     max    mean     p75     p99    p995    p999     rme  samples
                       · Parse 10  500,000.00  0.0019  0.0300  0.0020  0.0020  0.0030  0.0040  0.0100  ±1.00%   250000  [2.00x] ⇑
                         Parse 10  250,000.00  0.0039  0.0300  0.0040  0.0040  0.0050  0.0060  0.0100  ±1.00%   125000  (baseline)
                       · Broken        0.0000  0.0000  0.0000  0.0000  0.0000  0.0000  0.0000  0.0000  ±0.00%        0
                    """),
            Map.entry("vitest-json", """
                    {"files": [{"groups": [{"fullName": "a.bench.ts > suite", "benchmarks": [
                      {"name": "Parse", "rank": 1, "mean": 0.002, "moe": 0.0001, "p995": 0.004, "samples": []},
                      {"name": "Broken", "rank": 2, "rme": 0, "samples": []}]}]}]}
                    """),
            Map.entry("tinybench", """
                    ┌─────────┬───────────┬──────────────────┬─────────┬───────┐
                    │ (index) │ Task name │ Latency avg (ns) │ Samples │ Error │
                    ├─────────┼───────────┼──────────────────┼─────────┼───────┤
                    │ 0       │ 'Parse'   │ '2000.0 ± 1.00%' │ 1000    │       │
                    │ 1       │ 'Broken'  │                  │         │ 'no'  │
                    └─────────┴───────────┴──────────────────┴─────────┴───────┘
                    """),
            Map.entry("tinybench-2", """
                    │ (index) │ Task Name │ ops/sec   │ Average Time (ns) │ Margin   │ Samples │
                    │    0    │ 'Parse'   │ '500,000' │ 2000.000000000001 │ '±1.00%' │  1000   │
                    """),
            Map.entry("tinybench-json", """
                    [{"name": "Parse", "result": {"latency": {"mean": 0.002, "moe": 0.0001, "p995": 0.004},
                      "throughput": {"mean": 600000, "moe": 10, "p995": 700000}}}, {"name": "Broken", "result": {"error": {}}}]
                    """),
            Map.entry("dotnet-markdown", """
                    Job=Short  IterationCount=3

                    | Method    | size   | Mean           | Error    | StdDev   | Ratio | Allocated |
                    |---------- |------- |---------------:|---------:|---------:|------:|----------:|
                    | **Parse** | **10** | **2,000.0 ns** | 10.00 ns |  9.00 ns |  1.00 |      16 B |
                    |           |        |                |          |          |       |           |
                    | Broken    | 10     |             NA |       NA |       NA |     ? |        NA |
                    """),
            Map.entry("dotnet-csv", """
                    Method;Job;NewSetting;WarmupCount;size;Mean [us];Error [us];StdDev [us];Allocated
                    Parse;Job-ABCDEF;Default;Default;10;"2,000";"0,010";"0,009";16 B
                    Broken;Job-ABCDEF;Default;Default;10;NA;NA;NA;NA
                    """),
            Map.entry("dotnet-measurements", """
                    Target,Target_Namespace,Target_Type,Target_Method,Params,Measurement_IterationStage,Measurement_Nanoseconds,Measurement_Operations
                    B.Parse,,B,Parse,size=10,Warmup,99000,4
                    B.Parse,,B,Parse,size=10,Result,8000,4
                    """),
            Map.entry("android", """
                    {"context": {"cpuCoreCount": 8}, "benchmarks": [{"name": "Parse", "className": "p.B", "params": {"size": "10"},
                      "totalRunTimeNs": 5000000000, "repeatIterations": 3,
                      "metrics": {"timeNs": {"median": 2000, "runs": [1000, 2000, 3000]}}}]}
                    """),
            Map.entry("jmh-old-log", """
                    # Fork: 1 of 2
                    # Benchmark mode: Sampling time
                    # Benchmark: p.B.Parse
                    # Parameters: {size=10}
                    Iteration   1: n = 50, mean = 1000 ns/op, p{0.00, 1.00} = 900, 7000 ns/op

                    Result : 1000.000 ±(99.9%) 5.000 ns/op
                    # Fork: 2 of 2
                    # Benchmark mode: Sampling time
                    # Benchmark: p.B.Parse
                    # Parameters: {size=10}
                    Iteration   1: n = 50, mean = 3000 ns/op, p{0.00, 1.00} = 900, 7000 ns/op

                    Result : 3000.000 ±(99.9%) 5.000 ns/op

                    Benchmark   (size)   Mode   Samples         Mean   Mean error    Units
                    p.B.Parse       10 sample       100     2000.000       30.000    ns/op
                    """),
            Map.entry("google-old-console", """
                    Benchmark       Time(ns)    CPU(ns) Iterations
                    ----------------------------------------------
                    Parse/8             2000       1990      23853  133.097kB/s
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
