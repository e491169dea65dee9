package dev.tare.core.experiment;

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

    /** The settings that apply to it. The first is what follows the options on a command line. */
    public List<Setting<?>> settings() {
        return Settings.of(this);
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
