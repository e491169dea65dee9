package dev.tare.engine;

import dev.tare.core.model.Bisection;
import dev.tare.core.model.Suite;
import dev.tare.core.rounds.Observer;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears how an experiment goes, between timed runs only. */
public interface RunListener extends Observer {
    /** Commands or child tares are about to write to the terminal themselves. */
    void othersWillPrint();

    /** The first run of a command that has no time limit goes on and on. This alone is called during a run. */
    void firstRunIsLong(String command, Duration running);

    /** A checkout or a build begins. */
    void building(String step);

    /** For work whose rounds are long: what is next, and what share of everything is done. */
    void at(String task, double fraction);

    /** A line for the user, such as the time of one run. */
    void say(String line);

    void bisected(Bisection.Step step);

    /** A shard's tree is not that of its commit, so it merges only with shards that have the same changes. */
    void hasUncommittedChanges();

    void beginEntry(String name, List<String> notes);

    /** A baseline has a gate for an entry that is no longer declared. */
    void entryWasRemoved(Suite.Entry entry);

    /** Something failed, and the run goes on. */
    void failed(String message, @Nullable String hint);
}
