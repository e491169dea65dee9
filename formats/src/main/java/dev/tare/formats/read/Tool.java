package dev.tare.formats.read;

/** The tools whose results tare reads. */
enum Tool {
    TARE("tare"),
    GO("Go"),
    JMH("JMH", "forks"),
    HYPERFINE("hyperfine"),
    GOOGLE_BENCHMARK("Google Benchmark"),
    CATCH2("Catch2"),
    PYTEST("pytest-benchmark"),
    PYPERF("pyperf", "processes"),
    BENCHMARK_DOT_NET("BenchmarkDotNet"),
    CRITERION("Criterion"),
    DIVAN("Divan"),
    LIBTEST("libtest"),
    VITEST("vitest"),
    TINYBENCH("tinybench"),
    ANDROID("Android Benchmark", "runs");

    final String title;

    /** What its independent values are called. */
    final String replicates;

    Tool(String title) {
        this(title, "samples");
    }

    Tool(String title, String replicates) {
        this.title = title;
        this.replicates = replicates;
    }
}
