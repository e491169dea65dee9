package dev.tare.jvm.rounds;

import dev.tare.core.model.Identity;
import dev.tare.fork.Message;
import dev.tare.jvm.forks.ForkSession;
import dev.tare.jvm.forks.IterationSpec;
import java.util.function.DoubleToIntFunction;

/**
 * One benchmark on one side, as the profiler needs it.
 *
 * @param turns how many fill a number of seconds
 */
public record ProfileTarget(
        Identity identity,
        ForkSession session,
        Message opening,
        ForkSession.Action warmup,
        IterationSpec spec,
        DoubleToIntFunction turns) {}
