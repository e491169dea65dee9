package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;

/** Edits a bundle as somebody would who also mends its hashes, so that only the check in question can tell. */
class TamperingTest extends EvidenceSandbox {
    private static final Pattern FIGURE = Pattern.compile("(?<![\\w.])\\d+(\\.\\d+)?");

    private Path bundle;

    @Test
    void everyEditIsFound() throws Exception {
        script("repo/report", "#!/bin/sh\necho BenchmarkWork 1 $(( $1 * 1000000 + $$ % 1000 )) ns/op\n");
        String commit = declare("""
                [benchmark.pair]
                commands = ["./report 2", "./report 3"]
                parse = true
                fail-if-slower = "5%"
                """);
        Ran ran = tareIn("repo", "evidence", "record");
        bundle = bundle(ran);
        assertThat(verify(bundle).status()).isZero();

        anyFigureInAnyFile();
        forged("result.json", "\"median\": ", "\"median\": 1", "benchmarks[0].metrics.time.median is 10.");
        forged("result.json", "\"samples\": \\[ ", "$0\\1", "comparisons[0].total_ratio is");
        forged("result.json", "\"ratio\": ", "$0\\1", "comparisons[0].ratio is");
        forged(
                "result.json",
                "\"verdict\": \"\\w+\"",
                "\"verdict\": \"better\"",
                "comparisons[0].verdict is \"better\"");
        forged(
                "result.json",
                "\"status\": \"(failed|undecided)\"",
                "\"status\": \"passed\"",
                "gates[0].status is \"passed\"");
        forged("result.json", "time changed by", "time was faster by", "gates[0].checks[0].reason is");
        forged("result.json", "changed by \\+", "$0\\1", "gates[0].checks[0].reason is");
        forged("result.json", "(?s)(\"checks\": \\[).*?(] *\n *} ],)", "$1$2", "gates[0].checks is a list of 0");
        forged(
                "result.json",
                "(?s)\"exit_status\": \\d(.*)\"exit_status\": \\d",
                "\"exit_status\": 0$1\"exit_status\": 0",
                "'pair' has exit status 0");
        forged(
                "result.json",
                "\"rounds\": \\[ 0,([^\\]]*), \\d+ ]",
                "\"rounds\": [ 0,$1, 9999 ]",
                "in which it did not run");
        forged(
                "result.json",
                "\"fail_if_slower\": 0.05",
                "\"fail_if_slower\": 0.06",
                "but is declared with a gate of 5%");
        forged("result.json", "\"lower\"", "\"higher\"", "misstates which way time is better");
        forged("result.json", "\"alpha_shared_by\": 1", "$0\\0\\0", "shares alpha among more comparisons");
        forged("result.json", "\"reported\"", "\"matrix\"", "of another kind");
        forged("result.json", "\"anytime\"", "\"fixed\"", "had been set beforehand");
        forged("result.json", "\"./report 3\" ]", "\"./report 1\" ]", "another command or build");
        forged("result.json", commit, "0".repeat(40), "is not in this repository");
        forged("result.json", commit, "main", "is not in this repository");
        forged("result.json", "\"dirty\": false", "\"dirty\": true", "not bound to a clean commit");
        forged("result.json", "\"cores\": ", "$0\\1", "README.md does not say what the result says");
        forged("README.md", " ms", "1 ms", "README.md does not say what the result says");
        forged("report.html", " ms", "1 ms", "report.html does not say what the result says");
        forged("manifest.txt", "format = 2", "", "manifest.txt is damaged");
        forged(
                "result.json",
                "(?s)(\"entries\".*?)" + commit,
                "$1" + "0".repeat(40),
                "is not recorded for the clean commit");
        forged("result.json", "git checkout \\w+", "git checkout main", "would not repeat this run");

        // As git checks them out on Windows.
        succeed("sed -i 's/$/\\r/' '" + bundle + "'/*");
        assertThat(verify(bundle).status()).isZero();
        succeed("sed -i 's/\\r$//' '" + bundle + "'/*");

        for (String page : List.of("README.md", "report.html")) {
            forged(page, "Environment", "Setting", page + " does not say what the result says");
        }

        commit(ran);
        forged("README.md", " ms", "1 ms", "did not have these as they are now:\n    README.md");
        succeed("sed -i 's/^format = 2/format = 1/' '" + bundle + "'/manifest.txt");
        forged("report.html", "Environment", "Setting", "report.html does not say what the result says");
        succeed("sed -i 's/^format = 1/format = 99/' '" + bundle + "'/manifest.txt");
        assertThat(verify(bundle).err()).contains("needs a newer tare");
    }

    @Test
    void nothingThatFailedAGateCanBeLeftOut() throws Exception {
        script("repo/report", """
                #!/bin/sh
                echo BenchmarkKept 1 1000000 ns/op
                [ $1 = lost ] || echo BenchmarkWork 1 ${1}000000 ns/op $1 B/op
                """);
        declare("""
                [benchmark.slower]
                commands = ["./report 2", "./report 3"]
                parse = true
                runs = 8
                fail-if-slower = "5%"
                [benchmark.lost]
                commands = ["./report 2", "./report lost"]
                parse = true
                runs = 8
                fail-if-slower = "5%"
                [benchmark.unfair]
                commands = ["true", "true ", "false"]
                ignore-failure = true
                runs = 2
                fail-if-slower = "5%"
                """);
        bundle = bundle(tareIn("repo", "evidence", "record"));
        Ran honest = verify(bundle);
        assertThat(honest.status()).as(honest.out()).isZero();

        without("comparisons is a list of", "/comparisons/1", "/gates/0/checks/1");
        without("comparisons is a list of", "/comparisons/2");
        without("gates[1].checks is a list of 1", "/gates/1/checks/1");
        without("gates[2].checks is a list of 1", "/gates/2/checks/1");
        without("was to be measured, but has no benchmark", "/benchmarks/10", "/gates/2/checks/1");
    }

    @Test
    void methodsHeldAgainstEachOtherNeedTheirComparisonToo() throws Exception {
        write("repo/Bench.java", """
                import org.openjdk.jmh.annotations.*;
                @BenchmarkMode(Mode.SingleShotTime) @Warmup(iterations = 0) @Measurement(iterations = 1)
                public class Bench {
                    @Benchmark public long before() { return System.nanoTime(); }
                    @Benchmark public long after() { return System.nanoTime(); }
                }
                """);
        declare("""
                [benchmark.methods]
                tool = "jvm"
                inputs = ["Bench.java"]
                baseline = "before"
                count = 1
                fail-if-slower = "5%"
                """);
        bundle = bundle(tareIn("repo", "evidence", "record"));
        Ran honest = verify(bundle);
        assertThat(honest.status()).as(honest.out()).isZero();

        without("comparisons is a list of", "/comparisons/0", "/gates/0/checks/0");
    }

    private void anyFigureInAnyFile() throws IOException {
        Random random = new Random(1);
        for (String name : List.of("result.json", "README.md", "report.html")) {
            String text = Files.readString(bundle.resolve(name));
            List<MatchResult> figures = FIGURE.matcher(text).results().toList();
            for (int trial = 0; trial < 10; trial++) {
                int end = figures.get(random.nextInt(figures.size())).end();
                Files.writeString(bundle.resolve(name), text.substring(0, end) + "7" + text.substring(end));
                assertThat(verify(bundle).status()).isEqualTo(1);
            }
            Files.writeString(bundle.resolve(name), text);
        }
    }

    private void forged(String name, String pattern, String replacement, String finding) throws IOException {
        Ran ran = verifyForged(bundle, name, text -> text.replaceFirst(pattern, replacement));
        assertThat(ran.out()).contains(finding);
        assertThat(ran.status()).isEqualTo(1);
    }

    /** Takes out the items of lists that these pointers name, from the first pointer to the last. */
    private void without(String finding, String... pointers) throws IOException {
        Ran ran = verifyForged(bundle, "result.json", text -> {
            JsonNode result = JsonMapper.shared().readTree(text);
            for (String pointer : pointers) {
                int slash = pointer.lastIndexOf('/');
                ((ArrayNode) result.at(pointer.substring(0, slash)))
                        .remove(Integer.parseInt(pointer.substring(slash + 1)));
            }
            return result.toString();
        });
        assertThat(ran.out()).contains(finding);
        assertThat(ran.status()).isEqualTo(1);
    }
}
