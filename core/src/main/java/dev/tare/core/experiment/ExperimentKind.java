package dev.tare.core.experiment;

import static dev.tare.core.experiment.Settings.AGAINST;
import static dev.tare.core.experiment.Settings.ALLOW_DIFFERENT;
import static dev.tare.core.experiment.Settings.ALLOW_FAILURES;
import static dev.tare.core.experiment.Settings.ALLOW_SHARED;
import static dev.tare.core.experiment.Settings.ARGS;
import static dev.tare.core.experiment.Settings.BAD;
import static dev.tare.core.experiment.Settings.BASELINE;
import static dev.tare.core.experiment.Settings.BENCH;
import static dev.tare.core.experiment.Settings.BIN;
import static dev.tare.core.experiment.Settings.BUILD;
import static dev.tare.core.experiment.Settings.CLASSPATH;
import static dev.tare.core.experiment.Settings.CLEANUP;
import static dev.tare.core.experiment.Settings.COMMANDS;
import static dev.tare.core.experiment.Settings.COMMAND_NAME;
import static dev.tare.core.experiment.Settings.CONCLUDE;
import static dev.tare.core.experiment.Settings.COUNT;
import static dev.tare.core.experiment.Settings.ENV;
import static dev.tare.core.experiment.Settings.EXPECT_OUTPUT;
import static dev.tare.core.experiment.Settings.FAIL_IF_SLOWER;
import static dev.tare.core.experiment.Settings.GOOD;
import static dev.tare.core.experiment.Settings.IGNORE_FAILURE;
import static dev.tare.core.experiment.Settings.INPUT;
import static dev.tare.core.experiment.Settings.INPUTS;
import static dev.tare.core.experiment.Settings.JAVA;
import static dev.tare.core.experiment.Settings.JVM_ARGS;
import static dev.tare.core.experiment.Settings.MAX_RUNS;
import static dev.tare.core.experiment.Settings.MAX_TIME;
import static dev.tare.core.experiment.Settings.MIN_RUNS;
import static dev.tare.core.experiment.Settings.NAME;
import static dev.tare.core.experiment.Settings.NAMES;
import static dev.tare.core.experiment.Settings.NO_SHELL;
import static dev.tare.core.experiment.Settings.OUTPUT;
import static dev.tare.core.experiment.Settings.OVERLAY;
import static dev.tare.core.experiment.Settings.PARAM;
import static dev.tare.core.experiment.Settings.PARAMETER_LIST;
import static dev.tare.core.experiment.Settings.PARAMETER_SCAN;
import static dev.tare.core.experiment.Settings.PARAMETER_STEP_SIZE;
import static dev.tare.core.experiment.Settings.PARSE;
import static dev.tare.core.experiment.Settings.PARSE_FILE;
import static dev.tare.core.experiment.Settings.PIN;
import static dev.tare.core.experiment.Settings.PREPARE;
import static dev.tare.core.experiment.Settings.PROFILE;
import static dev.tare.core.experiment.Settings.RAW;
import static dev.tare.core.experiment.Settings.REBUILD;
import static dev.tare.core.experiment.Settings.REFERENCE;
import static dev.tare.core.experiment.Settings.REFERENCE_NAME;
import static dev.tare.core.experiment.Settings.RUNS;
import static dev.tare.core.experiment.Settings.SAME_OUTPUT;
import static dev.tare.core.experiment.Settings.SEED;
import static dev.tare.core.experiment.Settings.SETUP;
import static dev.tare.core.experiment.Settings.SHARD;
import static dev.tare.core.experiment.Settings.SHELL;
import static dev.tare.core.experiment.Settings.SHOW_OUTPUT;
import static dev.tare.core.experiment.Settings.SMOKE;
import static dev.tare.core.experiment.Settings.SORT;
import static dev.tare.core.experiment.Settings.STATISTIC;
import static dev.tare.core.experiment.Settings.STYLE;
import static dev.tare.core.experiment.Settings.THRESHOLD;
import static dev.tare.core.experiment.Settings.TIMEOUT;
import static dev.tare.core.experiment.Settings.TIME_UNIT;
import static dev.tare.core.experiment.Settings.WARMUP;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What an {@link Experiment} does, named after its subcommand. */
public enum ExperimentKind {
    /** Compares commands, or one command across revisions. */
    RUN,

    /** Runs one command a fixed number of times, and keeps its output. */
    TIME,

    /** Measures JMH benchmarks and matrices. */
    JVM,

    /** Finds the commit that made a command slower. */
    BISECT,

    /** Runs what {@code tare.toml} declares. */
    SUITE,

    /** Runs what {@code tare.toml} declares in a fresh checkout, and binds the result to its commit. */
    EVIDENCE;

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

    /** The settings that apply to it. The first is what follows the options on a command line. */
    public List<Setting<?>> settings() {
        List<List<Setting<?>>> sets = switch (this) {
            case RUN -> List.of(OF_COMMANDS, OF_GATES, OF_COMPARISONS);
            case TIME -> List.of(List.of(ARGS, NAME, BIN, TIMEOUT, ALLOW_FAILURES, RUNS, WARMUP));
            case JVM -> List.of(OF_JVMS, OF_GATES, OF_COMPARISONS);
            case BISECT -> List.of(OF_COMMANDS, List.of(GOOD, BAD), OF_COMPARISONS);
            case SUITE -> List.of(List.of(NAMES, AGAINST, PIN, SMOKE, SHARD));
            case EVIDENCE -> List.of(List.of(NAMES, AGAINST, PIN));
        };
        return sets.stream().flatMap(List::stream).toList();
    }

    public Optional<Setting<?>> setting(String key) {
        return settings().stream().filter(setting -> setting.isCalled(key)).findFirst();
    }

    public Setting<?> operands() {
        return settings().get(0);
    }

    /** Its subcommand, as it is typed. */
    public List<String> subcommand() {
        return this == EVIDENCE ? List.of("evidence", "record") : List.of(toString());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
