package dev.tare.evidence.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tare.core.experiment.Settings;
import dev.tare.core.model.Shard;
import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads tare.toml. */
class SuiteFileTest {

    private static Declaration entry(String lines) throws IOException {
        return SuiteFile.parse(("[benchmark.a]\n" + lines).getBytes(UTF_8))
                .entries()
                .getFirst();
    }

    private static String line(PlannedEntry step) {
        return String.join(" ", step.experiment().commandLine());
    }

    @Test
    void everyKindOfValueBecomesItsOption() throws IOException {
        assertThat(entry("""
                commands = ["-x; $(no)", "b"]
                runs = 20
                timeout = 0.5
                same-output = true
                show-output = false
                ignore-failure = true
                prepare = ["p", "--runs"]
                env = { A = "it's two" }
                parameter-list = { n = [1, "2,3"], m = "x,y" }
                parameter-scan = ["k", -1, 1]
                """).experiment().commandLine())
                .containsExactly(
                        "tare",
                        "run",
                        "--prepare=p",
                        "--prepare=--runs",
                        "--env='A=it'\\''s two'",
                        "--parameter-list",
                        "n",
                        "1,2\\,3",
                        "--parameter-list",
                        "m",
                        "x,y",
                        "--parameter-scan",
                        "k",
                        "-1",
                        "1",
                        "--timeout=0.5",
                        "--ignore-failure",
                        "--same-output",
                        "--runs=20",
                        "--",
                        "-x; $(no)",
                        "b");
        assertThat(entry("tool = 'time'\nargs = ['ls', '-l']").experiment().commandLine())
                .containsExactly("tare", "time", "--name=a", "--", "ls", "-l");
        assertThat(PlannedEntry.plain(entry("command = 'x'\nenv = 'A=1 B=\"2 3\"'"))
                        .recorded()
                        .commandLine())
                .containsExactly("tare", "run", "--env=A=...", "--env=B=...", "--", "x");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rnus = 3                        | line 3: unknown key 'rnus' for tool = "run"     | did you mean 'runs'?
            max_time = '1s'                 | line 3: unknown key 'max_time'                  | did you mean 'max-time'?
            bin = 'x'                       | it belongs to time                              |
            help = true                     | line 3: unknown key 'help'                      |
            export-result = 'x'             | line 3: 'export-result' cannot be set           |
            export-json = 'tare.toml'       | line 3: 'export-json' cannot be set             | to 'tare suite'
            output = './tare.toml'          | line 3: 'output' would overwrite tare.toml      |
            out = 'x'                       | line 3: 'out' cannot be set for one benchmark   |
            tool = 'tiem'                   | line 3: tool must be run, time or jvm           | did you mean 'time'?
            runs = 0                        | line 3: 'runs': '0' is not    |
            runs = [1, 2]                   | line 3: 'runs' takes one value                  |
            fail-if-slower = 5              | line 3: 'fail-if-slower'      |
            fail-if-slower = 5%             | line 3, column                                  | straight quotes
            same-output = 'false'           | line 3: 'same-output' must be true or false     |
            parameter-list = 'n'            | line 3: 'parameter-list' takes a name           | { n = [1, 8] }
            env = 'A=x y'                   | line 3: env needs NAME=VALUE                    |
            setup = 2030-01-01              | line 3: 'setup' needs a number, or text         |
            commands = ['y']                | line 3, column                                  |
            [benchmarks.b]                  | line 3: unknown key 'benchmarks'                | did you mean 'benchmark'?
            [benchmark.b]                   | line 3: 'b' has nothing to run                  | commands =
            """)
    void namesTheLineOfAMistake(String line, String message, String hint) {
        UsageException refusal = catchThrowableOfType(UsageException.class, () -> entry("commands = ['x']\n" + line));
        assertThat(refusal).hasMessageStartingWith("tare.toml line").hasMessageContaining(message);
        assertThat(String.valueOf(refusal.hint())).contains(requireNonNullElse(hint, ""));
    }

    @Test
    void readsTheSameHoweverItWasSaved() throws IOException {
        String text =
                "build = '''\na\né'''\n[benchmark.z]\ncommands = ['x']\n[benchmark.a]\ncommands = ['y']\nbuild = 'own'\n";
        SuiteFile clean = SuiteFile.parse(text.getBytes(UTF_8));
        assertThat(clean.entries())
                .extracting(entry -> entry.name() + " "
                        + PlannedEntry.measuring(entry, List.of()).build().orElseThrow())
                .containsExactly("z a\né", "a own");
        assertThat(SuiteFile.parse(("\ufeff" + text.replace("\n", "\r\n")).getBytes(UTF_8)))
                .isEqualTo(clean);
        assertThat(SuiteFile.parse(text.getBytes(UTF_16))).isEqualTo(clean);
        assertThatThrownBy(() -> SuiteFile.parse(text.getBytes(ISO_8859_1)))
                .hasMessage("tare.toml line 3: it is not UTF-8");
    }

    @Test
    void optionsThatNeedRevisionsWaitForThem() throws IOException {
        Declaration gated = entry("commands = ['x']\nbuild = 'make'\nfail-if-slower = '5%'\nwarmup = 3");
        assertThat(line(PlannedEntry.measuring(gated, List.of("main"))))
                .isEqualTo("tare run --warmup=3 --against=main --fail-if-slower=5% --build=make -- x");
        assertThat(line(PlannedEntry.smoke(gated))).isEqualTo("tare run --runs=1 -- x");
        PlannedEntry alone = PlannedEntry.measuring(gated, List.of());
        assertThat(line(alone)).isEqualTo("tare run --warmup=3 -- x");
        assertThat(alone.caveats()).singleElement().asString().contains("gate of 5% was not applied");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            commands = ['x', 'y']                                      | false
            commands = ['x'];reference = 'y'                           | false
            commands = ['x {n}'];parameter-list = { n = [1, 2] }       | false
            commands = ['x {n}'];parameter-list = { n = [1] }          | true
            commands = ['x {n}'];parameter-scan = { n = [3, 3] }       | true
            tool = 'jvm';inputs = ['A.java'];param = { n = [1, 2] }    | true
            tool = 'jvm';inputs = ['A.java'];jvm-args = ['-Xint', '']  | false
            tool = 'jvm';inputs = ['A.java'];baseline = 'old'          | false
            """)
    void aGateIsLeftOutWhereItsToolWouldRefuseIt(String lines, boolean leftOut) throws IOException {
        PlannedEntry step =
                PlannedEntry.measuring(entry(lines.replace(';', '\n') + "\nfail-if-slower = '5%'"), List.of());
        assertThat(step.leavesGateOut()).isEqualTo(leftOut);
        assertThat(step.experiment().has(Settings.FAIL_IF_SLOWER)).isNotEqualTo(leftOut);
        assertThat(step.rule().limit()).isEqualTo(0.05);
    }

    @Test
    void shardsTakeWholeEntriesInTurnAndAPartOfEachJvmEntry() throws IOException {
        String text =
                "[benchmark.a]\ncommand = 'a'\n[benchmark.j]\ntool = 'jvm'\n[benchmark.b]\ncommand = 'b'\n[benchmark.c]\ncommand = 'c'\n";
        SuitePlan plan = SuitePlan.of(SuiteFile.parse(text.getBytes(UTF_8)).entries().stream()
                .map(PlannedEntry::plain)
                .toList());

        assertThat(plan.partOf(new Shard(1, 2)).steps())
                .extracting(SuiteFileTest::line)
                .containsExactly("tare run -- a", "tare jvm --shard=2/2", "tare run -- c");
        assertThat(plan.partOf(new Shard(2, 2)).steps())
                .extracting(SuiteFileTest::line)
                .containsExactly("tare jvm --shard=1/2", "tare run -- b");
    }
}
