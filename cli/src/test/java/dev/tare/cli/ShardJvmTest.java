package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tare.core.judge.Recheck;
import dev.tare.core.model.Result;
import dev.tare.formats.read.ResultReader;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ShardJvmTest extends JvmSandbox {
    @Test
    void theShardsOfOneRunShareAlphaAndTheGate() throws Exception {
        String members = """
        @Benchmark @BenchmarkMode(Mode.SingleShotTime) @Warmup(iterations = 0) public int a() { return 1; }
        @Benchmark @BenchmarkMode(Mode.SingleShotTime) @Warmup(iterations = 0) public int b() { return 2; }
        """;
        bench("Old.java", members);
        bench("New.java", members + "@Benchmark @BenchmarkMode(Mode.SingleShotTime) public void added() { }\n");
        // The order and spelling of options make no difference.
        shard("1/3", "Old.java", "New.java", "--count", "1", "--fail-if-slower", "5%");
        shard("2/3", "--fail-if-slower=5%", "Old.java", "New.java", "--count=1", "--seed=1");
        Ran uncompared = shard("3/3", "Old.java", "New.java", "--count", "1", "--fail-if-slower", "5%");
        assertThat(uncompared.status()).as(uncompared.err()).isZero();

        Ran ran = tare("merge", "out", "--export-markdown", "page.md");
        assertThat(ran.status()).as(ran.err()).isEqualTo(4);
        assertThat(ran.out()).contains("jvm: Gate undecided: for 2 of 2 benchmarks");
        JsonNode merged = json(ran.lastLine());
        assertThat(texts(merged.at("/suite/entries"), "/alpha_shared_by")).containsExactly("2", "2", "2");
        assertThat(texts(merged.get("benchmarks"), "/name"))
                .containsExactly("Bench.a", "Bench.a", "Bench.b", "Bench.b", "Bench.added", "Bench.added");
        Result whole = ResultReader.read(folder.resolve(ran.lastLine()));
        assertThat(Recheck.of(whole).comparisons())
                .isEqualTo(whole.comparisons())
                .isNotEmpty();

        write("greedy.json", merged.toString().replace("\"alpha_shared_by\":2", "\"alpha_shared_by\":1"));
        assertThatThrownBy(() -> Recheck.of(ResultReader.read(folder.resolve("greedy.json"))))
                .hasMessageContaining("alpha is shared by 1, but 2 pairs");
    }

    @Test
    void aMatrixIsSplitByRowsAndEachClaimIsJudgedOnce() throws Exception {
        matrix("Sums.java", "sum.claim(\"a\", 1e9); sum.claim(\"d\", 2);");
        variables.put("SECRET", "hunter2hunter2");
        for (String part : List.of("1/2", "2/2")) {
            shard(part, "Sums.java", "--bench", "/[abc]", "--count", "1");
        }
        Ran ran = tare("merge", "out", "--json");
        assertThat(ran.status()).as(ran.err()).isEqualTo(3);
        assertThat(ran.json().get("benchmarks").valueStream())
                .extracting(cell -> cell.at("/labels/workload").asString() + " in "
                        + cell.get("entry").asString())
                .hasSize(6)
                .containsOnly("a in jvm, shard 1/2", "b in jvm, shard 2/2", "c in jvm, shard 2/2");
        assertThat(texts(ran.json().get("claims"), "/reason"))
                .satisfiesExactly(
                        reason -> assertThat(reason).contains("less than"),
                        reason -> assertThat(reason).contains("its row was not measured"));
        assertThat(ran.out()).contains("$SECRET").doesNotContain("hunter2");
    }

    @Test
    void whatIsComparedStaysTogether() throws Exception {
        bench("Bench.java", """
        @Param({"1", "2", "3"}) int n;
        @Benchmark public int old() { return n; }
        @Benchmark public int young() { return n; }
        """);
        assertThat(shard("2/2", "Bench.java", "--baseline", "old", "--list")
                        .out()
                        .lines())
                .satisfiesExactly(
                        name -> assertThat(name).contains("old", "2"),
                        name -> assertThat(name).contains("young", "2"));

        matrix("Sums.java", "");
        write("After.java", Files.readString(folder.resolve("Sums.java")).replace("\"d\")", "\"e\")"));
        assertThat(shard("1/4", "Sums.java", "After.java", "--list").out().lines())
                .containsExactly("sum/a", "sum/d", "sum/e");
        JsonNode oneRow = shard("2/4", "Sums.java", "After.java", "--max-time", "1ms", "--json")
                .json();
        assertThat(oneRow.get("alpha_shared_by").asInt()).isEqualTo(5);
    }

    @Test
    void aShardWithNothingToDoIsStillOne() throws Exception {
        matrix("Sums.java", "sum.claim(\"a\", 2);");
        Ran idle = shard(
                "9/9",
                "Sums.java",
                "--raw",
                "--profile",
                "--export-html=a.html",
                "--export-markdown=a.md",
                "--export-jmh=a.jmh",
                "--export-go=a.txt");
        assertThat(idle.status()).as(idle.err()).isZero();
        assertThat(idle.out()).contains("nothing to measure");
        assertThat(tare("merge", "out").err()).contains("shards 1/9, 2/9,").doesNotContain("9/9");
    }

    @Test
    void aSmokeTestRunsThePartThatWouldBeMeasured() throws Exception {
        matrix("Sums.java", "sum.claim(\"c\", 2);");
        assertThat(shard("1/2", "Sums.java", "--smoke", "--list").out().lines()).containsExactly("sum/c");
    }

    @Test
    void aSuiteSplitsItsJvmEntryAmongAllShards() throws Exception {
        bench("Bench.java", """
        @Benchmark public void a() throws Exception { log("a"); }
        @Benchmark public void b() throws Exception { log("b"); }
        """);
        write("tare.toml", """
        [benchmark.big]
        tool = "jvm"
        inputs = ["Bench.java"]
        [benchmark.small]
        commands = ["echo small >>log"]
        """);
        for (String part : List.of("1/3", "2/3", "3/3")) {
            Ran ran = tare("suite", "--smoke", "--shard", part, "--out", "out");
            assertThat(ran.status()).as(ran.err()).isZero();
        }
        assertThat(lines("log")).containsExactly("small", "a", "b");
        Ran ran = tare("merge", "out", "--export-html", "page.html", "--export-markdown", "page.md");
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(texts(json(ran.lastLine()).at("/suite/entries"), "/name"))
                .containsExactly("big, shard 2/3", "big, shard 3/3", "small");

        // The first shard has nothing of 'big' either way, but would not know what the others missed.
        shell("rm \"$(grep -lr 'echo small' out)\"");
        bench("Bench.java", "@Benchmark public void a() {}\n");
        tare("suite", "--smoke", "--shard", "1/3", "--out", "out");
        assertThat(tare("merge", "out").err()).contains("different lists of benchmarks for 'big'");
    }

    private Ran shard(String part, String... arguments) throws Exception {
        return tare(Stream.concat(Stream.of("jvm", "--shard", part, "--out", "out"), Stream.of(arguments))
                .toArray(String[]::new));
    }

    private void matrix(String file, String claims) throws IOException {
        write(file, """
        import dev.tare.bench.*;
        import java.util.*;

        public class Sums implements Matrix {
            public void declare(Race race) {
                var sum = race.contract("sum", (int[] in) -> in[0] + in[1]);
                for (String name : List.of("a", "b", "c", "d")) sum.workload(name, 1, random -> random.ints(2).toArray());
                sum.by(race.own("ours", "1"), in -> in[0] + in[1]);
                sum.by(race.competitor("theirs", "v " + System.getenv("SECRET")), in -> in[1] + in[0]);
        """ + claims + "}}\n");
    }
}
