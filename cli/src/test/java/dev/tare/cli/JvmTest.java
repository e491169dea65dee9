package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class JvmTest extends JvmSandbox {
    @Test
    void comparesTwoFilesCountsAllocationsExactlyAndProfilesThem() throws Exception {
        String members = """
        record Pair(int a, int b) {}
        int x = 3;
        @Benchmark @OperationsPerInvocation(2)
        public void work(Blackhole sink) {
            for (int i = 0; i < %d; i++) {
                sink.consume(new long[2]);
                sink.consume(new long[4]);
                Blackhole.consumeCPU(%d);
            }
        }
        """;
        bench("Before.java", members.formatted(2, 10));
        bench("After.java", members.formatted(6, 3000));
        Ran ran = tare(
                "jvm",
                "Before.java",
                "After.java",
                "--count",
                "6",
                "--fail-if-slower",
                "50%",
                "--profile",
                "--raw",
                "--export-jmh",
                "jmh.json",
                "--export-go",
                "go.txt",
                "--export-markdown",
                "page.md");
        assertThat(ran.status()).as(ran.err()).isEqualTo(3);
        assertThat(ran.out())
                .contains(
                        "'After.java' is ",
                        " slower than 'Before.java'",
                        "heap allocations, not process memory",
                        "Warm-up in each fork: until steady",
                        "Samples in ns/op");
        JsonNode result = json(ran.lastLine());
        assertThat(texts(result.get("benchmarks"), "/metrics/allocs/median")).containsExactly("2", "6");
        assertThat(texts(result.get("benchmarks"), "/metrics/alloc_bytes/median"))
                .containsExactly("80", "240");
        assertThat(texts(result.get("comparisons"), "/metric")).containsExactly("time", "alloc_bytes", "allocs");
        assertThat(texts(result.get("comparisons"), "/verdict")).containsOnly("worse");
        assertThat(result.at("/benchmarks/0/metrics/time/samples")).hasSize(6);
        assertThat(result.at("/benchmarks/0/metrics/throughput/samples/0").asDouble()
                        * result.at("/benchmarks/0/metrics/time/samples/0").asDouble())
                .isCloseTo(1, within(1e-9));
        assertThat(texts(json("jmh.json"), "/params/variant")).containsExactly("Before.java", "After.java");
        assertThat(json("jmh.json").at("/0/primaryMetric/scoreUnit").asString()).isEqualTo("ops/s");
        assertThat(tare("compare", "--json", "jmh.json")
                        .json()
                        .at("/benchmarks/1/metrics/alloc_bytes/median")
                        .asInt())
                .isEqualTo(240);
        assertThat(lines("go.txt"))
                .anyMatch(line -> line.startsWith("BenchmarkBench.work") && line.contains("240 B/op"));
        assertThat(lines("page.md"))
                .anyMatch(line ->
                        line.startsWith("| `Bench.work (After.java)` | one operation") && line.contains("worse"));
        List<String> graphs =
                ran.out().lines().filter(line -> line.endsWith(".html")).toList();
        assertThat(graphs).hasSize(3).last().asString().contains("-diff-");
        assertThat(Files.readString(folder.resolve(graphs.get(1)))).contains("_jmhStub");
    }

    @Test
    void singleShotsKeepTheirDeclarationAndCanBeHeldAgainstABaseline() throws Exception {
        bench("Bench.java", """
        @Param({"1", "2"}) int size;
        @Setup public void setUp() throws Exception { log("start " + System.getProperty("a") + System.getProperty("b")); }
        @TearDown public void tearDown() throws Exception { log("end"); }
        @Benchmark @BenchmarkMode(Mode.SingleShotTime) @Fork(jvmArgsAppend = {"-Da=1", "-Db=1"})
        @Warmup(iterations = 2, batchSize = 3) @Measurement(iterations = 4, batchSize = 5)
        public void newWay() throws Exception { log("new " + size); }
        @Benchmark @BenchmarkMode(Mode.SingleShotTime)
        public void oldWay() throws Exception { log("old " + size); }
        """);
        Ran ran = tare(
                "jvm",
                "Bench.java",
                "--baseline",
                "oldWay",
                "--bench",
                "newWay",
                "-p",
                "size=7",
                "--count",
                "1",
                "--jvm-args",
                "-Db=2",
                "--json");
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(texts(ran.json().get("benchmarks"), "/variant")).containsExactly("oldWay", "newWay");
        assertThat(ran.json().at("/comparisons/0/baseline").asString()).isEqualTo("oldWay");
        List<String> log = lines("log");
        List<String> timed = log.subList(log.lastIndexOf("start 12"), log.size());
        assertThat(timed.subList(1, timed.indexOf("end")))
                .hasSize(2 * 3 + 4 * 5)
                .containsOnly("new 7");
    }

    @Test
    void anIterationFixtureKeepsItsIterationsLengthAndAHeapLimitIsTheUsersOwn() throws Exception {
        bench("Bench.java", """
        @State(Scope.Benchmark) public static class Inner {
                    Object tree(int depth) { return depth == 0 ? null : new Object[] {tree(depth - 1)}; }
                    Object kept;
                    @Setup(Level.Iteration) public void deep() { kept = tree(200); }
            @Setup(Level.Iteration) public void each(org.openjdk.jmh.infra.IterationParams iteration) throws Exception { log(iteration.getTime().convertTo(java.util.concurrent.TimeUnit.MILLISECONDS)); }
        }
        @State(Scope.Benchmark) public static class Outer { @Setup public void once(Inner inner) {} }
        @Benchmark @Fork(jvmArgs = "-Xmx32m") @Measurement(time = 300, timeUnit = java.util.concurrent.TimeUnit.MILLISECONDS)
        @OperationsPerInvocation(1000) public Object work(Outer outer) { Blackhole.consumeCPU(1_000_000); return new long[2]; }
        """);
        Ran ran = tare("jvm", "Bench.java", "--count", "1", "--json");
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(lines("log")).containsOnly("300");
        assertThat(ran.json().at("/benchmarks/0/metrics/allocs/median").asDouble())
                .isCloseTo(0.001, withinPercentage(20));
        assertThat(ran.json().at("/benchmarks/0/config/added_flags").asString()).isEmpty();
    }

    @Test
    void forksThatCannotBeAliveTogetherRunApartAndALargeHeapIsNoProblem() throws Exception {
        bench("Bench.java", """
        java.nio.channels.FileLock lock;
        List<byte[]> held = new ArrayList<>();
        @Setup public void take() throws Exception {
            lock = Objects.requireNonNull(new java.io.RandomAccessFile("lock", "rw").getChannel().tryLock(), "taken");
            while (held.size() < 1000) held.add(new byte[400_000]);
        }
        @Benchmark public Object work() { return new int[held.size()]; }
        """);
        Files.copy(folder.resolve("Bench.java"), folder.resolve("Copy.java"));
        Ran ran = tare("jvm", "Bench.java", "Copy.java", "--count", "1", "--json");
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(ran.json().get("caveats").toString())
                .contains("cannot run beside its rival", "Bench.java and Copy.java are byte-identical");
    }

    @Test
    void smokeCallsEachOnceAndTimesNothing() throws Exception {
        bench("Bench.java", """
        enum Colour { RED, BLUE }
        @Param({"b", "a"}) String text;
        @Benchmark @BenchmarkMode({Mode.AverageTime, Mode.SampleTime}) public void work() throws Exception { log(text); }
        """);
        Files.writeString(
                folder.resolve("Bench.java"),
                "\ufeff" + Files.readString(folder.resolve("Bench.java")).replace("\n", "\r\n"));
        assertThat(tare("jvm", "Bench.java", "--list").out().lines())
                .containsExactly(
                        "Bench.work/mode=avgt/text=b",
                        "Bench.work/mode=avgt/text=a",
                        "Bench.work/mode=sample/text=b",
                        "Bench.work/mode=sample/text=a");
        Ran ran = tare("jvm", "Bench.java", "--smoke", "--json");
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(lines("log")).containsExactly("b", "a", "b", "a");
        assertThat(ran.json().get("benchmarks"))
                .hasSize(4)
                .allMatch(benchmark -> benchmark.get("metrics").isEmpty());
    }

    @Test
    void generatesTheHarnessOfClassesThatHaveNone() throws Exception {
        write(
                "Base.java",
                "package my; public abstract class Base { @org.openjdk.jmh.annotations.Benchmark public int work() { return 1; } }");
        write("Child.java", "package my; public class Child extends Base {}");
        Path bin = Path.of(System.getProperty("java.home"), "bin");
        assertThat(shell(bin + "/javac -proc:none -cp " + jarOf("org/openjdk/jmh/Main.class")
                                + " -d 'my classes' *.java && " + bin + "/jar cf my.jar -C 'my classes' .")
                        .status())
                .isZero();
        for (Ran ran : List.of(
                tare("jvm", "--classpath", "my classes", "--smoke", "--json"),
                tare("jvm", "my.jar", "--smoke", "--json"))) {
            assertThat(ran.status()).as(ran.err()).isZero();
            assertThat(texts(ran.json().get("benchmarks"), "/name")).containsExactly("my.Child.work");
        }
    }

    @Test
    void runsJmhsOwnSamples() throws Exception {
        String samples = jarOf("org/openjdk/jmh/samples/JMHSample_01_HelloWorld.class");
        Ran ran = tare("jvm", samples, "--smoke", "--json", "--bench", "_(03|06|15|17|18|23|24|29|31)_|measureAll");
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(texts(ran.json().get("benchmarks"), "/config/mode")).contains("thrpt", "avgt", "sample", "ss");
        ran = tare("jvm", samples, "--count", "1", "--json", "--bench", "Asymmetric.g$|HelloWorld");
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(ran.json().at("/benchmarks/1/metrics").propertyNames())
                .contains("time", ":inc", ":get", "alloc_bytes", "allocs");
        assertThat(ran.json().at("/benchmarks/1/config/threads").asString()).isEqualTo("4");
        assertThat(ran.json().get("caveats").toString()).contains("wellHelloThere", "no slower than an empty method");
    }
}
