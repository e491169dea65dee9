package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class RemovedEntryTest extends EvidenceSandbox {
    private static final String GATE = "fail-if-slower = '5%'\n";
    private static final String AGAINST_MAIN = "against = 'main'\n";

    @Test
    void aGatedEntryOfTheBaselineFailsUntilTheOthersAreNamed() throws Exception {
        declare(entry("kept", GATE) + entry("gated", GATE) + entry("plain", ""));
        write("repo/tare.toml", entry("kept", GATE));

        Ran ran = tareIn("repo", "suite", "--against", "main", "--export-html", "../page.html");
        assertThat(ran.status()).as(ran.err()).isEqualTo(3);
        assertThat(ran.out()).contains("kept: measured, gate passed", "gated: gate failed");
        JsonNode result = json("repo/" + ran.lastLine());
        assertThat(texts(result.at("/suite/entries"), "/name")).containsExactly("kept", "gated");
        assertThat(result.at("/gates/1/checks/0/reason").asString()).contains("'main'", "name the entries to run");
        assertThat(folder.resolve("page.html")).content().contains("name the entries to run");

        assertThat(tareIn("repo", "suite", "--against", "main", "kept").status())
                .isZero();
    }

    @Test
    void aGateThatWasRemovedOrLoosenedGetsANote() throws Exception {
        declare(entry("removed", GATE) + entry("loosened", GATE) + entry("tightened", GATE));
        write(
                "repo/tare.toml",
                entry("removed", "")
                        + entry("loosened", GATE.replace("5", "50"))
                        + entry("tightened", GATE.replace("5", "3")));

        Ran ran = tareIn("repo", "suite", "--against", "main", "--json");
        assertThat(ran.status()).as(ran.err()).isZero();
        JsonNode entries = ran.json().at("/suite/entries");
        assertThat(entries.at("/0/caveats").toString()).contains("5% in 'main', and has been removed");
        assertThat(entries.at("/1/caveats").toString()).contains("loosened to 50%");
        assertThat(entries.at("/2/caveats").toString()).doesNotContain("Its gate");
    }

    @Test
    void aBaselineWithoutAReadableFileIsNoFailure() throws Exception {
        declare(entry("gated", GATE + "unknown-key = 1\n"));
        write("repo/tare.toml", entry("kept", GATE));

        assertThat(tareIn("repo", "suite", "--against", "main~1").status()).isZero();
        Ran ran = tareIn("repo", "suite", "--against", "main", "--json");
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(ran.json().at("/suite/entries/0/caveats").toString()).contains("cannot be read");
    }

    @Test
    void aDeclaredBranchCountsForTheEntriesThatWereHeldAgainstIt() throws Exception {
        declare(entry("kept", AGAINST_MAIN)
                + entry("gated", GATE + AGAINST_MAIN)
                + entry("unheld", GATE)
                + entry("older", GATE + "against = 'main~1'\n"));
        succeed("cd repo && git checkout -qb change");
        declare(entry("kept", AGAINST_MAIN));

        assertRecordsTheRemovalOfGated(tareIn("repo", "evidence", "record"));
    }

    @Test
    void evidenceAgainstARevisionRecordsItToo() throws Exception {
        declare(entry("kept", GATE) + entry("gated", GATE));
        declare(entry("kept", GATE));

        assertRecordsTheRemovalOfGated(tareIn("repo", "evidence", "record", "--against", "main~1"));
    }

    @Test
    void aDeclaredTagStopsCountingOnceTheRemovalIsCommitted() throws Exception {
        String against = "against = 'v1.0'\n";
        declare(entry("kept", against) + entry("gated", GATE + against) + entry("stale", GATE + "against = 'no'\n"));
        succeed("cd repo && git tag v1.0");
        write("repo/tare.toml", entry("kept", against));

        Ran uncommitted = tareIn("repo", "suite", "--json");
        assertThat(uncommitted.status()).as(uncommitted.err()).isEqualTo(3);
        assertThat(texts(uncommitted.json().at("/suite/entries"), "/name")).containsExactly("kept", "gated");

        declare(entry("kept", against));
        assertThat(tareIn("repo", "suite").status()).isZero();
    }

    @Test
    void oneShardHasItAndTheMergeFails() throws Exception {
        declare(entry("kept", GATE) + "[benchmark.gated]\ntool = 'jvm'\ninputs = ['Gone.java']\n" + GATE);
        declare(entry("kept", GATE));
        assertThat(tareIn("repo", "suite", "--against", "main~1", "--shard", "1/2", "--out", "../out")
                        .status())
                .isEqualTo(3);
        assertThat(tareIn("repo", "suite", "--against", "main~1", "--shard", "2/2", "--out", "../out")
                        .status())
                .isZero();

        Ran merged = tare("merge", "out", "--export-markdown", "page.md", "--export-html", "page.html");
        assertThat(merged.status()).as(merged.err()).isEqualTo(3);
        assertThat(merged.out()).contains("kept: Gate passed", "gated: Gate failed");
        assertThat(folder.resolve("page.md")).content().contains("name the entries to run");
    }

    private void assertRecordsTheRemovalOfGated(Ran recorded) throws Exception {
        assertThat(recorded.status()).as(recorded.err()).isEqualTo(3);
        Path bundle = bundle(recorded);
        assertThat(texts(json(bundle.resolve("result.json").toString()).at("/suite/entries"), "/name"))
                .containsExactly("kept", "gated");
        Ran honest = verify(bundle);
        assertThat(honest.status()).as(honest.out()).isZero();

        Ran forged = verifyForged(bundle, "result.json", text -> {
            JsonNode result = JsonMapper.shared().readTree(text);
            for (String list : new String[] {"/suite/entries", "/benchmarks", "/gates"}) {
                ((ArrayNode) result.at(list)).remove(result.at(list).size() - 1);
            }
            ((ObjectNode) result.get("suite")).put("exit_status", 0);
            return result.toString();
        });
        assertThat(forged.out()).containsIgnoringWhitespaces("is gone, but is not recorded as a failed gate");
        assertThat(forged.status()).isEqualTo(1);
    }

    /** It reports one figure every time, so that no load on the machine can move its gate. */
    private static String entry(String name, String more) {
        return "[benchmark." + name + "]\ncommands = ['echo BenchmarkA 1 100 ns/op']\nparse = true\nruns = 3\n" + more;
    }
}
