package dev.tare.core.experiment;

import static dev.tare.core.experiment.Setting.Section.HOW;
import static dev.tare.core.experiment.Setting.Section.LENGTH;
import static dev.tare.core.experiment.Setting.Section.REVISIONS;
import static dev.tare.core.experiment.Setting.Section.VERDICTS;
import static dev.tare.core.experiment.Setting.Section.WHAT;
import static dev.tare.core.experiment.ValueType.PERCENT;
import static dev.tare.core.experiment.ValueType.POSITIVE_COUNT;
import static dev.tare.core.experiment.ValueType.TEXT;
import static dev.tare.core.experiment.ValueType.TIME;

import dev.tare.core.experiment.Setting.Section;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Shard;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Scale;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every setting, defined once for flags, {@code tare.toml}, the Maven plugin, Java code and the result file. A constant
 * is named after its long option. Percentages are fractions, so 5% is 0.05.
 */
public final class Settings {
    public static final Setting<List<String>> COMMANDS =
            operands("commands", "COMMAND...", "Each command in quotes. The first is the baseline.");
    public static final Setting<List<String>> COMMAND_NAME =
            list(WHAT, "--command-name -n", "NAME", "A name to show instead of the command. Once per command.");
    public static final Setting<String> REFERENCE =
            text(WHAT, "--reference", "COMMAND", "One baseline for all other commands and parameter values.");
    public static final Setting<String> REFERENCE_NAME =
            text(WHAT, "--reference-name", "NAME", "A name for the reference.");
    public static final Setting<String> SETUP = text(WHAT, "--setup -s", "COMMAND", "Run before the first round.");
    public static final Setting<List<String>> PREPARE =
            list(WHAT, "--prepare -p", "COMMAND", "Run before every run. Once, or once per command.");
    public static final Setting<List<String>> CONCLUDE =
            list(WHAT, "--conclude -C", "COMMAND", "Run after every run. Once, or once per command.");
    public static final Setting<String> CLEANUP =
            text(WHAT, "--cleanup -c", "COMMAND", "Run after the last round, also after a failure or Ctrl-C.");
    public static final Setting<List<String>> ENV =
            list(WHAT, "--env", "'A=1 B=2'", "Variables for all commands and hooks. Repeatable.");
    public static final Setting<List<String>> OUTPUT =
            list(WHAT, "--output", "WHERE", "null (default), pipe, inherit or ./FILE. Once, or once per command.");
    public static final Setting<Boolean> SHOW_OUTPUT =
            flag(WHAT, "--show-output", "Show what commands print; the same as --output inherit.");
    public static final Setting<List<String>> PARAMETER_LIST = of(
            WHAT,
            "--parameter-list -L",
            "VAR VALUES",
            ValueType.tuples(2),
            List.of(),
            "Measure with each of the comma-separated VALUES in place of {VAR}. Repeat for every combination.");
    public static final Setting<List<String>> PARAMETER_SCAN = of(
            WHAT,
            "--parameter-scan -P",
            "VAR MIN MAX",
            ValueType.tuples(3),
            List.of(),
            "Measure with each number from MIN to MAX in place of {VAR}. Repeatable.");
    public static final Setting<String> PARAMETER_STEP_SIZE =
            text(WHAT, "--parameter-step-size -D", "STEP", "The step of every -P (default: 1).");

    public static final Setting<String> SHELL = text(
            HOW,
            "--shell -S",
            "SHELL",
            "A shell with its options, default or none. Without this, /bin/sh is used only if a command needs it.");
    public static final Setting<Boolean> NO_SHELL = flag(HOW, "--no-shell -N", "The same as --shell=none.");
    public static final Setting<String> INPUT =
            text(HOW, "--input", "FILE", "Standard input for every run (default: null).");
    public static final Setting<Duration> TIMEOUT = of(
            HOW,
            "--timeout",
            "TIME",
            TIME,
            null,
            "Fail a run or call that takes longer, and end all that it started (default: none, but a JVM benchmark has its @Timeout, or 60s).");
    public static final Setting<String> IGNORE_FAILURE = of(
            HOW,
            "--ignore-failure -i",
            "CODES",
            ValueType.OPTIONAL_TEXT,
            null,
            "Time commands that end with a non-zero status, or with one of these, such as -i=1,2.");
    public static final Setting<Boolean> KEEP_DAEMONS = flag(
            HOW,
            "--keep-daemons",
            "Leave running what the measured commands start, instead of ending it when tare ends.");
    public static final Setting<Boolean> SAME_OUTPUT =
            flag(HOW, "--same-output", "Before timing, exclude commands whose output differs from the baseline's.");
    public static final Setting<String> EXPECT_OUTPUT = text(
            HOW,
            "--expect-output",
            "FILE",
            "Before timing, exclude commands whose output differs from this file. Takes {VAR}.");
    public static final Setting<Boolean> PARSE =
            flag(HOW, "--parse", "Use the results that the command prints, in any format that tare compare reads.");
    public static final Setting<String> PARSE_FILE = text(
            HOW, "--parse-file", "FILE", "Use the results that the command writes to this file or Criterion folder.");

    public static final Setting<List<String>> AGAINST = list(
            REVISIONS,
            "--against",
            "REVISION",
            "Compare the working tree with this git revision, in place of any that tare.toml declares. Repeatable; the first is the baseline.");
    public static final Setting<String> BUILD = text(
            REVISIONS,
            "--build",
            "COMMAND",
            "Run in a snapshot of each revision, and of the working tree, before measuring it. Takes {VAR}.");
    public static final Setting<List<String>> OVERLAY = list(
            REVISIONS,
            "--overlay",
            "PATH",
            "Give every side the working tree's file or folder: a newer benchmark, or something that git ignores, such as node_modules. Repeatable.");
    public static final Setting<Boolean> REBUILD =
            flag(REVISIONS, "--rebuild", "Check out and build from nothing, even where an earlier run has.");
    public static final Setting<Boolean> ALLOW_SHARED =
            flag(REVISIONS, "--allow-shared", "Measure although the sides were seen to share their code or a server.");
    public static final Setting<List<String>> ALLOW_DIFFERENT = list(
            REVISIONS,
            "--allow-different",
            "PATH",
            "Let each side read its own version of this data, although the code differs too. Repeatable.");
    public static final Setting<String> GOOD =
            text(REVISIONS, "--good", "REVISION", "A commit that is fast. Required.");
    public static final Setting<String> BAD =
            of(REVISIONS, "--bad", "REVISION", TEXT, "HEAD", "A later commit that is slow (default: HEAD).");

    public static final Setting<Integer> RUNS = of(
            LENGTH,
            "--runs -r",
            "N",
            POSITIVE_COUNT,
            null,
            "Run each command exactly N times (default: until the answer is known, but 10 for tare time).");
    public static final Setting<Integer> MIN_RUNS =
            of(LENGTH, "--min-runs -m", "N", ValueType.COUNT, 0, "Time each command at least N times.");
    public static final Setting<Integer> MAX_RUNS =
            of(LENGTH, "--max-runs -M", "N", POSITIVE_COUNT, null, "Run each command at most N times.");
    public static final Setting<Integer> WARMUP = of(
            LENGTH,
            "--warmup -w --warmups",
            "N",
            ValueType.COUNT,
            0,
            "First run each command N times without counting them.");
    public static final Setting<Integer> COUNT = of(
            LENGTH,
            "--count",
            "N",
            POSITIVE_COUNT,
            null,
            "Run exactly N rounds of fresh forks, instead of until the answer is known.");
    public static final Setting<Duration> MAX_TIME = of(
            LENGTH,
            "--max-time",
            "TIME",
            TIME,
            null,
            "Measure for at most this long, such as 30s (default: 10s for commands and 60s for each JVM benchmark, or the ten rounds that a verdict needs).");
    public static final Setting<Long> SEED =
            of(LENGTH, "--seed", "N", ValueType.SEED, null, "Repeat the order of an earlier run.");

    public static final Setting<Double> THRESHOLD = of(
            VERDICTS,
            "--threshold",
            "PERCENT",
            PERCENT,
            Rule.DEFAULT_THRESHOLD,
            "The largest change that counts as the same (default: 2%).");
    public static final Setting<Double> FAIL_IF_SLOWER = of(
            VERDICTS,
            "--fail-if-slower",
            "PERCENT",
            PERCENT,
            null,
            "Exit with 3 if a benchmark is shown to be slower by more than this, or 4 if the data cannot tell.");
    public static final Setting<List<String>> METRIC = of(
            VERDICTS,
            "--metric",
            "NAME",
            ValueType.someOf(Metric.TIME, Metric.CPU_TIME, Metric.PEAK_RSS),
            List.of(),
            "What to judge and gate: time (default), cpu_time or peak_rss. Repeatable.");
    public static final Setting<Statistic> STATISTIC = of(
            VERDICTS,
            "--statistic",
            "NAME",
            ValueType.oneOf(Statistic.values()),
            Statistic.MEDIAN,
            "median (default) or p95.");

    public static final Setting<List<String>> ARGS =
            operands("args", "ARGS...", "After --, the command. It runs without a shell.");
    public static final Setting<String> NAME =
            text(WHAT, "--name", "NAME", "Names the files: letters, digits and . _ - only. Required.");
    public static final Setting<String> BIN =
            text(WHAT, "--bin", "PROGRAM", "The program to run; without this, the first of ARGS.");
    public static final Setting<Boolean> ALLOW_FAILURES =
            flag(HOW, "--allow-failures", "Exit with status 0 although measured runs failed.");

    public static final Setting<List<String>> INPUTS = operands(
            "inputs",
            "[INPUT...]",
            "A .java file, a jar or a folder of classes. With several, the first is the baseline.");
    public static final Setting<List<String>> CLASSPATH = list(
            WHAT,
            "--classpath -cp --class-path",
            "PATH",
            "What the benchmarks need, as for java. Without an INPUT, the benchmarks are looked for here. @FILE reads it from a file, on each side after its build.");
    public static final Setting<List<String>> JAVA = list(
            WHAT,
            "--java",
            "PATH",
            "The JVM under test, 17 or later: a JDK's folder or its java (default: JAVA_HOME's, then PATH's; from a checkout, the one that runs tare). Repeat to compare JDKs.");
    public static final Setting<List<String>> JVM_ARGS = list(
            WHAT,
            "--jvm-args",
            "FLAGS",
            "Flags for the JVM under test, as one argument. Repeat to compare sets of flags; '' is none.");
    public static final Setting<List<String>> BENCH = list(
            WHAT,
            "--bench",
            "REGEX",
            "Run only the benchmarks in whose name, as --list shows it, this is found. Repeatable.");
    public static final Setting<List<String>> PARAM =
            list(WHAT, "--param -p", "NAME=A,B", "Use these values for a @Param. Repeatable.");
    public static final Setting<String> BASELINE =
            text(WHAT, "--baseline", "METHOD", "Compare the other methods with this one.");
    public static final Setting<Boolean> PROFILE =
            flag(HOW, "--profile", "Afterwards, profile each benchmark and write flame graphs beside the result.");

    public static final Setting<List<String>> NAMES =
            operands("names", "[NAME...]", "The benchmarks of tare.toml to run (default: all).");
    public static final Setting<List<String>> PIN = list(
            REVISIONS,
            "--pin",
            "NAME=COMMIT",
            "Use this commit for the revision that one benchmark declares; separate several with commas. Repeatable.");
    public static final Setting<Boolean> SMOKE =
            flag(HOW, "--smoke", "Run and check everything once, to see that it works, and judge nothing.");
    public static final Setting<Shard> SHARD = of(
            WHAT,
            "--shard",
            "I/N",
            ValueType.SHARD,
            null,
            "Split the work into N parts, and run only part I, from 1. 'tare merge' joins the results.");

    public static final Setting<Style> STYLE = of(
            Section.OUTPUT,
            "--style",
            "STYLE",
            ValueType.oneOf(Style.values()),
            Style.AUTO,
            "auto (default), basic, full, nocolor, color or none.");
    public static final Setting<RowOrder> SORT = of(
            Section.OUTPUT,
            "--sort",
            "ORDER",
            ValueType.oneOf(RowOrder.values()),
            RowOrder.AUTO,
            "The order of rows: auto or command (as given), or mean-time.");
    public static final Setting<Scale> TIME_UNIT = of(
            Section.OUTPUT,
            "--time-unit -u",
            "UNIT",
            ValueType.word(Settings::timeUnit, Scale::symbol),
            null,
            "nanosecond, microsecond, millisecond or second (default: to suit the figures).");
    public static final Setting<Boolean> RAW = flag(Section.OUTPUT, "--raw", "Also print every sample.");

    private static final List<Setting<?>> OF_COMMANDS = List.of(
            COMMANDS,
            COMMAND_NAME,
            REFERENCE,
            REFERENCE_NAME,
            SETUP,
            PREPARE,
            CONCLUDE,
            CLEANUP,
            ENV,
            OUTPUT,
            SHOW_OUTPUT,
            PARAMETER_LIST,
            PARAMETER_SCAN,
            PARAMETER_STEP_SIZE,
            SHELL,
            NO_SHELL,
            INPUT,
            TIMEOUT,
            IGNORE_FAILURE,
            KEEP_DAEMONS,
            SAME_OUTPUT,
            EXPECT_OUTPUT,
            PARSE,
            PARSE_FILE,
            RUNS,
            MIN_RUNS,
            MAX_RUNS,
            WARMUP);
    private static final List<Setting<?>> OF_JVMS = List.of(
            INPUTS, CLASSPATH, JAVA, JVM_ARGS, BENCH, PARAM, BASELINE, SHARD, TIMEOUT, SMOKE, PROFILE, COUNT, RAW);
    private static final List<Setting<?>> OF_GATES = List.of(AGAINST, FAIL_IF_SLOWER, STATISTIC);
    private static final List<Setting<?>> OF_COMPARISONS = List.of(
            BUILD, OVERLAY, REBUILD, ALLOW_SHARED, ALLOW_DIFFERENT, MAX_TIME, SEED, THRESHOLD, STYLE, SORT, TIME_UNIT);

    /** How much colour and live progress a terminal gets. */
    public enum Style {
        AUTO,
        BASIC,
        FULL,
        NOCOLOR,
        COLOR,
        NONE
    }

    /** The order of a table's rows. */
    public enum RowOrder {
        AUTO,
        COMMAND,
        MEAN_TIME
    }

    private Settings() {}

    /** The settings that apply to each kind of experiment, its operands first. */
    static List<Setting<?>> of(ExperimentKind kind) {
        List<List<Setting<?>>> sets = switch (kind) {
            case RUN -> List.of(OF_COMMANDS, List.of(METRIC), OF_GATES, OF_COMPARISONS);
            case TIME -> List.of(List.of(ARGS, NAME, BIN, TIMEOUT, KEEP_DAEMONS, ALLOW_FAILURES, RUNS, WARMUP));
            case JVM -> List.of(OF_JVMS, OF_GATES, OF_COMPARISONS);
            case BISECT -> List.of(OF_COMMANDS, List.of(GOOD, BAD), OF_COMPARISONS);
            case SUITE -> List.of(List.of(NAMES, AGAINST, PIN, SMOKE, SHARD));
            case EVIDENCE -> List.of(List.of(NAMES, AGAINST, PIN));
        };
        return sets.stream().flatMap(List::stream).toList();
    }

    private static Scale timeUnit(String name) {
        return switch (name) {
            case "nanosecond", "ns" -> Scale.NANOSECONDS;
            case "microsecond", "us", "µs" -> Scale.MICROSECONDS;
            case "millisecond", "ms" -> Scale.MILLISECONDS;
            case "second", "s" -> Scale.SECONDS;
            default -> throw new UsageException("'" + name + "' is not nanosecond, microsecond, millisecond or second");
        };
    }

    private static Setting<List<String>> operands(String key, String label, String help) {
        return new Setting<>(key, List.of(), label, ValueType.TEXTS, List.of(), WHAT, help);
    }

    private static Setting<Boolean> flag(Section section, String options, String help) {
        return of(section, options, "", ValueType.FLAG, false, help);
    }

    private static Setting<String> text(Section section, String options, String label, String help) {
        return of(section, options, label, TEXT, null, help);
    }

    private static Setting<List<String>> list(Section section, String options, String label, String help) {
        return of(section, options, label, ValueType.TEXTS, List.of(), help);
    }

    private static <T> Setting<T> of(
            Section section, String options, String label, ValueType<T> type, @Nullable T fallback, String help) {
        List<String> names = List.of(options.split(" ", -1));
        return new Setting<>(names.get(0).substring(2), names, label, type, fallback, section, help);
    }
}
