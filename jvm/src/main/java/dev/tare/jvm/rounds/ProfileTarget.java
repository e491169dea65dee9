package dev.tare.jvm.rounds;

import dev.tare.core.model.Identity;
import dev.tare.fork.protocol.ForkRequest;
import dev.tare.jvm.forks.ForkSession;
import dev.tare.jvm.forks.IterationSpec;
import java.util.function.DoubleToIntFunction;

/**
 * One benchmark on one side, as the profiler needs it.
 *
 * @param iterations how many iterations fill a given number of seconds
 */
public record ProfileTarget(
        Identity identity,
        ForkSession session,
        ForkRequest<?> opening,
        ForkSession.Action warmup,
        IterationSpec spec,
        DoubleToIntFunction iterations) {}
