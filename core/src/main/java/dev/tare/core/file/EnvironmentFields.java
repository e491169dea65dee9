package dev.tare.core.file;

import static dev.tare.core.file.Codec.FLAG;
import static dev.tare.core.file.Codec.INSTANT;
import static dev.tare.core.file.Codec.INTEGER;
import static dev.tare.core.file.Codec.NUMBER;
import static dev.tare.core.file.Codec.TEXTS;
import static dev.tare.core.file.Codec.VERBATIM;
import static dev.tare.core.file.Codec.WHOLE;
import static dev.tare.core.file.Codec.object;
import static dev.tare.core.file.Codec.within;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Shard;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.Source;
import java.time.Instant;
import java.util.List;

/** What a result file says of where, when and at whose request it was measured. */
final class EnvironmentFields {
    private static final Codec<Environment.Load> LOAD = object(fields -> new Environment.Load(
            fields.get("other_cores", Environment.Load::otherCores, NUMBER),
            fields.get("stolen_cores", Environment.Load::stolenCores, NUMBER),
            fields.get("load_average", Environment.Load::loadAverage, NUMBER)));

    static final Codec<Environment> ENVIRONMENT = object(EnvironmentFields::environment);

    private EnvironmentFields() {}

    private static Environment environment(Fields<Environment> fields) {
        Instant date = fields.getOr("date", Environment::date, INSTANT, Instant.EPOCH);
        String version = fields.getOr("tare_version", Environment::tareVersion, VERBATIM, "");
        List<String> commandLine = fields.get("command_line", Environment::commandLine, TEXTS);
        Experiment experiment = fields.optional("experiment", Environment::experiment, ExperimentJson.CODEC);
        // Outside git, both are written as null.
        fields.derived("commit", any -> null);
        fields.derived("dirty", any -> null);
        Environment.Checkout checkout = fields.inline(
                "dirty",
                Environment::checkout,
                inner -> new Environment.Checkout(
                        inner.nullable("commit", Environment.Checkout::commit, VERBATIM),
                        inner.get("dirty", Environment.Checkout::dirty, FLAG)));
        ShardStamp shard = fields.optional("shard", Environment::shard, object(EnvironmentFields::shard));
        Environment.Machine machine = fields.inline("os", Environment::machine, EnvironmentFields::machine);
        Environment.Load load = machine == null ? null : fields.nullable("background_load", Environment::load, LOAD);
        return new Environment(date, version, commandLine, checkout, machine, load, shard, experiment);
    }

    private static Environment.Machine machine(Fields<Environment.Machine> fields) {
        return new Environment.Machine(
                fields.get("os", Environment.Machine::os, VERBATIM),
                fields.getOr("kernel", Environment.Machine::kernel, VERBATIM, ""),
                fields.getOr("architecture", Environment.Machine::architecture, VERBATIM, ""),
                fields.nullable("cpu", Environment.Machine::cpu, VERBATIM),
                fields.getOr("cores", Environment.Machine::cores, INTEGER, 0),
                fields.nullable("memory_bytes", Environment.Machine::memoryBytes, WHOLE));
    }

    private static ShardStamp shard(Fields<ShardStamp> fields) {
        int count = fields.get("count", stamp -> stamp.shard().count(), within(1, Shard.MOST));
        return new ShardStamp(
                new Shard(fields.get("index", stamp -> stamp.shard().index(), within(1, count)), count),
                fields.nullable("host", ShardStamp::host, VERBATIM),
                fields.get("options_sha256", ShardStamp::options, VERBATIM),
                fields.optional("work_sha256", ShardStamp::work, VERBATIM),
                fields.optional(Source.CHANGES, ShardStamp::changes, VERBATIM),
                fields.optional("untracked_sha256", ShardStamp::untracked, VERBATIM),
                fields.unless("entries", ShardStamp::entries, VERBATIM.list(), List.of()),
                fields.get("smoke", ShardStamp::smoke, FLAG),
                fields.get("ended", ShardStamp::ended, INSTANT),
                fields.get("interrupted", ShardStamp::interrupted, FLAG));
    }
}
