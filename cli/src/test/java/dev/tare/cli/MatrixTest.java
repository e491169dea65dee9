package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class MatrixTest extends JvmSandbox {
    @Test
    void racesThoseThatPassTheGateAndChecksTheClaims() throws Exception {
        matrix("""
        var own = race.own("ours", "1");
        var slow = race.competitor("slow", "2");
        var wrong = race.competitor("wrong", "3");
        sum.by(own, Sums::sum);
        sum.by(slow).prepareEachCall(int[]::clone).time(in -> { java.util.concurrent.locks.LockSupport.parkNanos(2_000_000); return sum(in); });
        sum.by(wrong, in -> in.length == 100 ? -1L : sum(in));
        sum.claim("small", 2, slow);
        var copy = race.contract("copy", (int[] in) -> in.clone()).reportOnly("they differ in kind");
        copy.workload("small", 1, random -> random.ints(4).toArray());
        copy.by(own, int[]::clone);
        copy.by(slow).prepareEachCall(in -> Arrays.copyOf(in, 100)).time(in -> Arrays.copyOf(in, 4));
        copy.unsupported(wrong, "cannot copy");
        """);
        Ran ran = tare("jvm", "Sums.java", "--count", "3");
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(ran.out())
                .contains(
                        "Claim holds: 2× as fast on sum/small; p25 of 'slow'",
                        "excluded: wrong on large: wrong output",
                        "unsupported: wrong: cannot copy",
                        "report only: they differ in kind",
                        "p95/median",
                        "numbers/s")
                .containsSubsequence("\nsmall ", "\nlarge ", "A competitor is ahead in ");
        JsonNode result = json(ran.lastLine());
        assertThat(result.get("benchmarks"))
                .filteredOn(cell -> cell.get("status").asString().equals("ok"))
                .hasSize(7)
                .allSatisfy(cell -> {
                    assertThat(cell.at("/metrics/time/samples")).hasSize(31);
                    assertThat(cell.at("/metrics/time/rounds").valueStream().distinct())
                            .hasSize(3);
                    assertThat(cell.at("/config/input_sha256").asString()).hasSize(64);
                    assertThat(cell.get("metrics").has("throughput"))
                            .isEqualTo(cell.get("name").asString().equals("sum"));
                });
        assertThat(texts(result.get("comparisons"), "/name")).containsOnly("sum");
        assertThat(result.get("benchmarks"))
                .filteredOn(cell -> cell.get("name").asString().equals("copy")
                        && cell.has("metrics")
                        && !cell.get("metrics").isEmpty())
                .extracting(cell -> cell.at("/metrics/alloc_bytes/median").asInt())
                .containsExactly(32, 32);

        Ran pivoted = tare("compare", ran.lastLine(), "-col", "variant", "-table", "", "-filter", ".name:copy");
        assertThat(pivoted.status()).isEqualTo(2);
        assertThat(pivoted.err()).contains("report-only");

        for (String[] pooling :
                new String[][] {{"-ignore", "contract,.name,/input"}, {"-table", "", "-row", "", "-col", ".name"}}) {
            Ran pooled = tare(Stream.concat(Stream.of("compare", ran.lastLine(), ran.lastLine()), Stream.of(pooling))
                    .toArray(String[]::new));
            assertThat(pooled.status()).as(pooled.out()).isEqualTo(2);
            assertThat(pooled.err()).contains("do not promise the same");
        }
        assertThat(tare("compare", ran.lastLine(), ran.lastLine()).status()).isZero();

        Ran filtered = tare("jvm", "Sums.java", "--count", "1", "--bench", "copy");
        assertThat(filtered.status()).isEqualTo(3);
        assertThat(filtered.out()).contains("its row was not measured", "n/a");
    }

    @Test
    void whateverACompetitorDoesTheOthersGoOn() throws Exception {
        matrix("""
        sum.by(race.own("ours", "1"), Sums::sum);
        sum.by(race.competitor("exits", "1"), in -> { if (in.length == 3) Runtime.getRuntime().halt(9); return sum(in); });
        sum.by(race.competitor("hangs", "1"), in -> { while (in.length == 3) java.util.concurrent.locks.LockSupport.park(); return sum(in); });
        Long[] first = {null};
        sum.by(race.competitor("caches", "1"), in -> first[0] = first[0] == null ? sum(in) : first[0]);
        """);
        Ran ran = tare("jvm", "Sums.java", "--smoke", "--timeout", "5s", "--json");
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(texts(ran.json().get("benchmarks"), "/status"))
                .containsExactly("ok", "ok", "excluded", "ok", "excluded", "ok", "excluded", "excluded");
        assertThat(ran.json().at("/benchmarks/2/reason").asString()).contains("status 9");
        assertThat(ran.json().at("/benchmarks/4/reason").asString()).contains("timed out");
    }

    @Test
    void acrossSidesALostRowFailsTheGate() throws Exception {
        matrix("sum.by(race.own(\"ours\", \"1\"), Sums::sum);");
        write("After.java", Files.readString(folder.resolve("Sums.java")).replaceAll("sum.workload\\(\"large.*", ""));
        Ran ran = tare("jvm", "Sums.java", "After.java", "--count", "1", "--fail-if-slower", "5%", "--json");
        assertThat(ran.status()).as(ran.err()).isEqualTo(3);
        assertThat(texts(ran.json().at("/gates/0/checks"), "/status")).containsExactly("undecided", "failed");
        assertThat(texts(ran.json().get("comparisons"), "/verdict")).containsExactly("inconclusive", "same", "same");
    }

    @Test
    void theAuthorsOwnFailureIsStatusOne() throws Exception {
        matrix("""
        sum.by(race.own("ours", "1"), in -> { long total = sum(in); in[0]++; return total; });
        sum.by(race.competitor("theirs", "1"), Sums::sum);
        """);
        Ran ran = tare("jvm", "Sums.java", "--smoke");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.err()).contains("ours", "changed its input");
    }

    private void matrix(String implementations) throws IOException {
        write("Sums.java", """
        import dev.tare.bench.*;
        import java.util.*;

        public class Sums implements Matrix {
            static long sum(int[] in) { long total = 0; for (int n : in) total += n; return total; }

            public void declare(Race race) {
                var sum = race.contract("sum", (int[] in) -> Arrays.stream(in).asLongStream().sum()).items("numbers", in -> in.length);
                sum.workload("small", 1, random -> random.ints(3).toArray());
                sum.workload("large", 2, random -> random.ints(100).toArray());
        """ + implementations + "}}\n");
    }
}
