package dev.tare.evidence.shard;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Result;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import dev.tare.formats.read.ResultReader;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** A result with a shard's stamp, and where it was read from. */
public record ShardFile(Path path, Result result) {
    /** What a run of {@code tare jvm} is called once it is merged. */
    static final String JVM = "jvm";

    /** Throws {@link UsageException} for any other file. */
    static ShardFile read(Path path) {
        Result result = ResultReader.read(path);
        if (result.environment().shard() == null) {
            throw new UsageException(
                    path + ": it is "
                            + (result.suite() == null || result.suite().shards().isEmpty()
                                    ? "no shard"
                                    : "no shard, but already merged"),
                    "a shard is what 'tare suite' or 'tare jvm' saves under --shard I/N");
        }
        return new ShardFile(path, result);
    }

    ShardStamp stamp() {
        return requireNonNull(result.environment().shard());
    }

    Instant began() {
        return result.environment().date();
    }

    int index() {
        return stamp().shard().index();
    }

    /** A signal may also have reached one entry alone. */
    boolean wasInterrupted() {
        return stamp().interrupted() || entries().stream().anyMatch(Suite.Entry::wasInterrupted);
    }

    /** The names of the whole's entries. */
    List<String> declared() {
        return result.suite() == null ? List.of(JVM) : stamp().entries();
    }

    /** What it ran. The status of a lone {@code tare jvm} is left for the merge to work out. */
    List<Suite.Entry> entries() {
        return result.suite() == null
                ? List.of(new Suite.Entry(JVM, 0, result, JVM))
                : result.suite().entries();
    }
}
