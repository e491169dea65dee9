package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.judge.Recheck;
import dev.tare.core.model.Result;
import dev.tare.formats.read.ResultReader;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SuiteTest extends GitSandbox {
    @Test
    void joinsEntriesThatEachKeepTheirOwnRule() throws Exception {
        write("repo/tare.toml", """
                [benchmark."<two>; $(touch no)"]
                commands = ["true", "true"]
                runs = 8
                threshold = "7%"

                [benchmark.broken]
                commands = ["./absent"]
                fail-if-slower = "5%"
                reference = "true"

                [benchmark.logged]
                tool = "time"
                args = ["echo", "$HOME; touch no"]
                runs = 2
                """);
        succeed("mkdir repo/below");
        Ran ran = tareIn("repo/below", "suite", "--export-html", "page.html", "--export-go", "go.txt");

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).contains("broken: failed", "logged: measured");
        JsonNode result = json("repo/below/" + ran.lastLine());
        assertThat(texts(result.get("benchmarks"), "/entry"))
                .containsExactly("<two>; $(touch no)", "<two>; $(touch no)", "broken", "logged");
        assertThat(texts(result.at("/suite/entries"), "/threshold")).containsExactly("0.07", "0.02", "0.02");
        assertThat(texts(result.at("/suite/entries"), "/exit_status")).containsExactly("0", "2", "0");
        assertThat(texts(result.get("gates"), "/status")).containsExactly("undecided");
        assertThat(succeed("cat repo/below/.artifacts/tare/*-entries/*-run-2.json"))
                .isEqualTo("$HOME; touch no");
        assertThat(folder.resolve("repo/no")).doesNotExist();
        assertThat(folder.resolve("repo/below/page.html")).content().contains("&lt;two&gt;");
        Result whole = ResultReader.read(folder.resolve("repo/below/" + ran.lastLine()));
        assertThat(Recheck.of(whole).comparisons())
                .isEqualTo(whole.comparisons())
                .hasSize(1);
    }

    @Test
    void savingInsideTheRepositoryDoesNotMakeItsEntriesDirty() throws Exception {
        write("repo/tare.toml", "[benchmark.one]\ncommands = ['true']\nruns = 2\n");
        succeed("cd repo && git add . && git commit -qm declare");

        JsonNode result = tareIn("repo", "suite", "--out", "results", "--json").json();

        assertThat(texts(result.at("/suite/entries"), "/environment/dirty")).containsExactly("false");
    }

    @Test
    void smokeRunsEachOnceAndJudgesNothing() throws Exception {
        write("repo/tare.toml", """
                build = "echo build >>../log"
                [benchmark.pair]
                commands = ["echo a >>../log", "echo b >>../log"]
                warmup = 5
                fail-if-slower = "1%"
                [benchmark.alone]
                tool = "time"
                args = ["sh", "-c", "echo c >>../log"]
                """);
        assertThat(tareIn("repo", "suite", "--list").out().lines())
                .containsExactly(
                        "pair   tare run --warmup=5 --fail-if-slower=1% '--build=echo build >>../log' -- 'echo a >>../log' 'echo b >>../log'",
                        "alone  tare time --name=alone -- sh -c 'echo c >>../log'");
        Ran ran = tareIn("repo", "suite", "--smoke", "--json", "--no-save");

        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(lines("log")).containsExactlyInAnyOrder("build", "a", "b", "c");
        assertThat(ran.json().get("comparisons")).isEmpty();
        assertThat(ran.json().get("gates")).isEmpty();
        assertThat(ran.err()).doesNotContain("nconclusive");
        assertThat(folder.resolve("repo/.artifacts")).doesNotExist();
    }

    @Test
    void aMistakeAnywhereStopsItBeforeAnythingRuns() throws Exception {
        write(
                "repo/tare.toml",
                "[benchmark.first]\ncommands = ['touch ../ran']\n[benchmark.second]\ncommands = ['true']\nwarmpu = 1\n");
        Ran ran = tareIn("repo", "suite");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("tare.toml line 5", "did you mean 'warmup'?");
        write("repo/tare.toml", "[benchmark.first]\ncommands = ['touch ../ran']\n");
        assertThat(tareIn("repo", "suite", "frist").err()).contains("did you mean 'first'?");
        assertThat(tareIn("repo", "suite", "--against", "nowhere").status()).isEqualTo(2);
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void aSignalEndsTheEntryAfterItsCleanupAndKeepsWhatWasMeasured() throws Exception {
        write("repo/tare.toml", """
                [benchmark.done]
                commands = ["true"]
                runs = 1
                [benchmark.endless]
                commands = ["echo $$ >../pid.new; mv ../pid.new ../pid; exec sleep 600"]
                cleanup = "sleep 0.5; touch ../cleaned"
                [benchmark.never]
                commands = ["touch ../never"]
                """);
        Running running = startIn("repo", "suite");
        while (running.process().isAlive() && Files.notExists(folder.resolve("pid"))) {
            Thread.sleep(20);
        }
        running.process().destroy();
        Ran ran = running.finish();

        assertThat(ran.status()).isEqualTo(143);
        assertThat(folder.resolve("cleaned")).exists();
        assertThat(folder.resolve("never")).doesNotExist();
        assertThat(ProcessHandle.of(Long.parseLong(lines("pid").getFirst()))).isEmpty();
        assertThat(texts(json("repo/" + ran.lastLine()).get("benchmarks"), "/status"))
                .containsExactly("ok", "failed");
    }
}
