package dev.tare.core.model;

import dev.tare.core.experiment.Experiment;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where and when a result was measured. What could not be found out is null.
 *
 * @param commandLine tare's own
 * @param machine null where the samples were measured elsewhere
 * @param shard null unless this was one of several that shared the work
 * @param experiment what was asked for, without the values of variables; null where nothing was measured, and in files of the first release
 */
public record Environment(
        Instant date,
        String tareVersion,
        List<String> commandLine,
        @Nullable Checkout checkout,
        @Nullable Machine machine,
        @Nullable Load load,
        @Nullable ShardStamp shard,
        @Nullable Experiment experiment) {
    /** Of a result that is not yet finished. */
    public static final Environment UNKNOWN = new Environment(Instant.EPOCH, "", List.of(), null, null, null);

    public Environment {
        commandLine = List.copyOf(commandLine);
    }

    public Environment(
            Instant date,
            String tareVersion,
            List<String> commandLine,
            @Nullable Checkout checkout,
            @Nullable Machine machine,
            @Nullable Load load) {
        this(date, tareVersion, commandLine, checkout, machine, load, null, null);
    }

    public Environment stamped(ShardStamp stamp) {
        return new Environment(date, tareVersion, commandLine, checkout, machine, load, stamp, experiment);
    }

    public Environment requested(List<String> line, @Nullable Experiment asked) {
        return new Environment(date, tareVersion, line, checkout, machine, load, shard, asked);
    }

    public Environment at(@Nullable Checkout other) {
        return new Environment(date, tareVersion, commandLine, other, machine, load, shard, experiment);
    }

    /** The state of the git checkout. The commit is null before the first one. */
    public record Checkout(@Nullable String commit, boolean dirty) {}

    /** The hardware and its operating system. */
    public record Machine(
            String os,
            String kernel,
            String architecture,
            @Nullable String cpu,
            int cores,
            @Nullable Long memoryBytes) {}

    /**
     * What else the machine did during the run, averaged over it.
     *
     * @param otherCores cores kept busy by processes other than tare and its subjects
     * @param stolenCores cores that a hypervisor gave to other machines
     */
    public record Load(double otherCores, double stolenCores, double loadAverage) {}
}
