package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RunTest extends Sandbox {
    @Test
    void givesAVerdictSavesItAndPrintsThePathLast() throws Exception {
        Ran ran = tare("run", "true", "sleep 0.1");
        assertThat(ran.status()).isZero();
        assertThat(ran.out()).contains("'sleep 0.1' is ", "slower than 'true'").doesNotContain("\u001b", "\r");
        assertThat(ran.err()).doesNotContain("\u001b", "\r");
        assertThat(ran.lastLine()).matches("\\.artifacts/tare/\\d{8}T\\d{6}Z-true-result\\.json");

        JsonNode result = json(ran.lastLine());
        assertThat(result.get("schema").asInt()).isEqualTo(1);
        assertThat(result.at("/benchmarks/1/metrics").propertyNames())
                .containsExactly("time", "user_time", "system_time", "peak_rss");
        assertThat(result.at("/comparisons/0/verdict").asString()).isEqualTo("worse");
        assertThat(result.at("/comparisons/0/low").asDouble()).isGreaterThan(1);
        assertThat(result.at("/measurement/order").size())
                .isEqualTo(result.at("/comparisons/0/rounds").asInt());
        assertThat(result.get("environment").propertyNames())
                .contains(
                        "date",
                        "command_line",
                        "seed",
                        "commit",
                        "dirty",
                        "os",
                        "kernel",
                        "cpu",
                        "cores",
                        "memory_bytes",
                        "background_load");
    }

    @Test
    void hooksSurroundEachRunInTheRecordedOrder() throws Exception {
        JsonNode result = tare(
                        "run",
                        "--json",
                        "-r",
                        "3",
                        "-w",
                        "1",
                        "-s",
                        "echo setup >>log",
                        "-c",
                        "echo cleanup >>log",
                        "-p",
                        "echo pA $HYPERFINE_ITERATION >>log",
                        "-p",
                        "echo pB $HYPERFINE_ITERATION >>log",
                        "-C",
                        "echo c >>log",
                        "echo A $HYPERFINE_ITERATION >>log",
                        "echo B $HYPERFINE_ITERATION >>log")
                .json();
        List<String> expected =
                new ArrayList<>(List.of("setup", "pA warmup-0", "A warmup-0", "c", "pB warmup-0", "B warmup-0", "c"));
        for (int round = 0; round < 3; round++) {
            for (JsonNode index : result.at("/measurement/order/" + round)) {
                String run = "AB".charAt(index.asInt()) + " " + round;
                expected.addAll(List.of("p" + run, run, "c"));
            }
        }
        expected.add("cleanup");
        assertThat(lines("log")).hasSize(26).isEqualTo(expected);
    }

    @Test
    void aCommandThatUsesItsIterationNeverRunsOneTwice() throws Exception {
        assertThat(tare("run", "--max-time", "3s", "mkdir a$HYPERFINE_ITERATION", "mkdir b$HYPERFINE_ITERATION")
                        .status())
                .isZero();
    }

    @Test
    void theShellIsForAllCommandsOrNone() throws Exception {
        assertThat(tare("run", "--json", "-r", "1", "true", "echo 'a|b'").json().get("caveats"))
                .isEmpty();
        assertThat(tare("run", "-r", "1", "true", "true | true").out()).contains("every command ran in /bin/sh");
        assertThat(tare("run", "-r", "1", "-N", "--show-output", "echo $HOME|x").out())
                .startsWith("$HOME|x\n");
        assertThat(tare("run", "-r", "1", "-S", "bash --norc", "[[ -n $BASH ]]").status())
                .isZero();
    }

    @Test
    void commandsAreComparedWithinEachParameterValue() throws Exception {
        JsonNode result = tare(
                        "run",
                        "--json",
                        "-r",
                        "2",
                        "-L",
                        "n",
                        "1,a\\,b",
                        "-s",
                        "echo {n} >>log",
                        "echo {n}",
                        "printf {n}")
                .json();
        assertThat(texts(result.get("benchmarks"), "/labels/n")).containsExactly("1", "1", "a,b", "a,b");
        assertThat(texts(result.get("comparisons"), "/baseline")).containsExactly("echo 1", "echo a,b");
        assertThat(texts(result.get("comparisons"), "/candidate")).containsExactly("printf 1", "printf a,b");
        assertThat(result.get("alpha_shared_by").asInt()).isEqualTo(2);
        assertThat(lines("log")).containsExactly("1", "a,b");
    }

    @Test
    void parametersReachNamesVariablesAndNegativeOrFractionalScans() throws Exception {
        JsonNode result = tare(
                        "run",
                        "--json",
                        "-r",
                        "1",
                        "-P",
                        "n",
                        "-0.5",
                        "0.5",
                        "-D",
                        "0.5",
                        "-L",
                        "o",
                        "-r",
                        "-n",
                        "at {n}",
                        "--env",
                        "A={n} B='{o} y'",
                        "echo $A $B >>log")
                .json();
        assertThat(texts(result.get("benchmarks"), "/name")).containsExactly("at -0.5", "at 0.0", "at 0.5");
        assertThat(lines("log")).containsExactlyInAnyOrder("-0.5 -r y", "0.0 -r y", "0.5 -r y");
    }

    @Test
    void differentSetupsGiveBatchesAndNoVerdict() throws Exception {
        JsonNode result = tare(
                        "run",
                        "--json",
                        "-r",
                        "2",
                        "-L",
                        "b",
                        "x,y",
                        "-s",
                        "echo {b} >state",
                        "-c",
                        "echo done {b} >>log",
                        "cat state >>log")
                .json();
        assertThat(lines("log")).containsExactly("x", "x", "done x", "y", "y", "done y");
        assertThat(result.get("comparisons")).isEmpty();
        assertThat(result.get("caveats").toString()).contains("No verdict", "To get one");
    }

    @Test
    void differentExitStatusesAreTimedButNotJudged() throws Exception {
        Ran ran = tare("run", "--json", "-r", "8", "--export-markdown", "o.md", "-i", "false", "sleep 0.05");
        assertThat(ran.status()).isZero();
        assertThat(texts(ran.json().get("benchmarks"), "/status")).containsExactly("ok", "ok");
        assertThat(ran.json().get("comparisons")).isEmpty();
        assertThat(ran.json().get("caveats").toString()).contains("different statuses (0 against 1)");
        assertThat(lines("o.md").subList(2, 4)).allMatch(row -> row.endsWith("| n/a |"));
    }

    @Test
    void onlyTheListedStatusesAreIgnored() throws Exception {
        assertThat(texts(
                        tare("run", "--json", "-r", "1", "--ignore-failure=1,2", "exit 2", "exit 3")
                                .json()
                                .get("benchmarks"),
                        "/status"))
                .containsExactly("ok", "failed");
        assertThat(tare("run", "-r", "1", "-Ni", "false").status()).isZero();
    }

    @Test
    void aWrongOutputIsExcludedBeforeAnyTiming() throws Exception {
        Ran ran = tare("run", "--json", "-r", "2", "--same-output", "seq 3", "seq 1 3", "echo ran >>log; seq 1 2 5");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(texts(ran.json().get("benchmarks"), "/status")).containsExactly("ok", "ok", "excluded");
        assertThat(ran.err()).contains("differs from that of 'seq 3' from line 2");
        assertThat(lines("log")).hasSize(1);
    }

    @Test
    void outputsThatAreAllEmptyAreSaidToShowNothing() throws Exception {
        String note = "no output to compare";
        Ran silent = tare("run", "--json", "-r", "1", "--same-output", "true", "echo a >&2");
        assertThat(silent.status()).isZero();
        assertThat(texts(silent.json().get("caveats"), ""))
                .filteredOn(caveat -> caveat.contains(note))
                .hasSize(1);
        assertThat(tare("run", "--json", "-r", "1", "--same-output", "true", "true", "echo a")
                        .out())
                .contains("excluded")
                .doesNotContain(note);
        write("empty", "");
        assertThat(tare("run", "--json", "-r", "1", "--expect-output", "empty", "true", "true"))
                .matches(ran -> ran.status() == 0 && !ran.out().contains(note));
    }

    @Test
    void anExpectedOutputThatOnlyAnEditorChangedIsNamedAsSuch() throws Exception {
        write("1.txt", "1\n");
        write("2.txt", "\ufeff1\r\n2\r\n");
        Ran ran = tare("run", "--json", "-r", "1", "-L", "n", "1,2", "--expect-output", "{n}.txt", "seq {n}");
        assertThat(texts(ran.json().get("benchmarks"), "/status")).containsExactly("ok", "excluded");
        assertThat(ran.err()).contains("only in line endings, a byte-order mark");
    }

    @Test
    void everyRunReadsTheInputFromItsStart() throws Exception {
        write("in", "text\n");
        assertThat(tare("run", "-r", "3", "--input", "in", "--output", "./out", "grep text")
                        .status())
                .isZero();
        assertThat(lines("out")).containsExactly("text");
    }

    @Test
    void jsonIsAloneOnStandardOutput() throws Exception {
        Ran ran = tare("run", "--json", "--no-save", "-r", "1", "--show-output", "echo hello");
        assertThat(ran.out()).startsWith("{").endsWith("}\n");
        assertThat(ran.err()).isEqualTo("hello\n");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void recordsTheCommitAndLeavesTheCheckoutClean() throws Exception {
        String commit = shell(
                        "git init -q . && git -c user.name=n -c user.email=e@example.com commit -q --allow-empty -m m && git rev-parse HEAD")
                .lastLine();
        tare("run", "-r", "1", "true");
        JsonNode clean = tare("run", "--json", "-r", "1", "true").json().get("environment");
        write("new", "");
        JsonNode dirty = tare("run", "--json", "-r", "1", "true").json().get("environment");
        assertThat(clean.get("commit").asString()).isEqualTo(commit);
        assertThat(List.of(clean.get("dirty").asBoolean(), dirty.get("dirty").asBoolean()))
                .containsExactly(false, true);
    }

    @Test
    void nothingWrittenHoldsTheHomeOrAVariablesValue() throws Exception {
        tare(
                "run",
                "-r",
                "2",
                "--out",
                "out",
                "--export-json",
                "o.json",
                "--export-csv",
                "o.csv",
                "--export-markdown",
                "o.md",
                "--env",
                "TOKEN=hunter2",
                "-L",
                "d",
                folder + "," + folder + "/absent",
                "ls {d}");
        assertThat(shell("cat out/* o.*").out())
                .contains("ls ~", "~/absent", "TOKEN=...")
                .doesNotContain(folder.toString(), "hunter2");
    }

    @Test
    void runsAtOnceKeepTheirOwnFiles() throws Exception {
        List<Running> all = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            all.add(start(command("run", "-r", "1", "true")));
        }
        Set<String> paths = new HashSet<>();
        for (Running running : all) {
            paths.add(running.finish().lastLine());
        }
        assertThat(paths).hasSize(4);
    }

    @Test
    void aSetupThatSeesDifferentVariablesIsADifferentSetup() throws Exception {
        JsonNode result = tare(
                        "run",
                        "--json",
                        "-r",
                        "1",
                        "-L",
                        "v",
                        "x,y",
                        "--env",
                        "V={v}",
                        "-s",
                        "echo $V >state",
                        "cat state >>log")
                .json();
        assertThat(lines("log")).containsExactly("x", "y");
        assertThat(result.get("comparisons")).isEmpty();
    }

    @Test
    void statusesMustAgreeRoundByRound() throws Exception {
        assertThat(tare(
                                "run",
                                "--json",
                                "-r",
                                "8",
                                "-i",
                                "[ $HYPERFINE_ITERATION = 3 ]",
                                "[ $HYPERFINE_ITERATION != 3 ]")
                        .json()
                        .get("comparisons"))
                .isEmpty();
    }

    @Test
    void aScriptThatUsesItsIterationNeverRunsOneTwice() throws Exception {
        script("make", "#!/bin/sh\nmkdir $1$HYPERFINE_ITERATION\n");
        assertThat(tare("run", "--max-time", "3s", "./make a", "./make b").status())
                .isZero();
    }

    @Test
    void plentifulErrorOutputStaysOutOfThePipeAfterTheFirstRun() throws Exception {
        tare("run", "-r", "2", "seq 9999 >&2; readlink /proc/self/fd/2 >>log");
        assertThat(lines("log").getLast()).isEqualTo("/dev/null");
    }

    @Test
    void hooksMayRemoveTheResultsFolderAndMakeTheExpectedFiles() throws Exception {
        Ran ran = tare(
                "run",
                "-r",
                "2",
                "-p",
                "rm -rf .artifacts",
                "-s",
                "mkdir o; echo a >expected",
                "--expect-output",
                "expected",
                "--output",
                "o/x",
                "echo a");
        assertThat(ran.status()).isZero();
        assertThat(folder.resolve(ran.lastLine())).isNotEmptyFile();
    }

    @Test
    void anExportKeepsItsOldContentWhenNothingWasMeasured() throws Exception {
        Path old = write("old.json", "precious");
        assertThat(tare("run", "--export-json", "old.json", "false").status()).isEqualTo(1);
        assertThat(old).hasContent("precious");
    }

    @Test
    void memoryIsMentionedUnaskedAndGatedWhenAsked() throws Exception {
        String[] commands = {"dd if=/dev/zero of=/dev/null bs=1k count=1", "dd if=/dev/zero of=/dev/null bs=30M count=1"
        };

        Ran unasked = tare("run", "--runs", "3", commands[0], commands[1]);
        Ran asked = tare(
                "run",
                "--runs",
                "12",
                "--metric",
                "peak_rss",
                "--metric",
                "cpu_time",
                "--fail-if-slower",
                "5%",
                commands[0],
                commands[1]);

        assertThat(unasked.out()).contains("bs=30M count=1' needs more memory");
        assertThat(asked.status()).isEqualTo(3);
        assertThat(asked.out())
                .contains("Gate on peak_rss and cpu_time failed", "peak_rss is ")
                .doesNotContain("needs more memory");
        assertThat(texts(json(asked.lastLine()).at("/comparisons"), "/metric")).containsExactly("peak_rss", "cpu_time");
    }
}
