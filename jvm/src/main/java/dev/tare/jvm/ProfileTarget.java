package dev.tare.jvm;

import dev.tare.core.model.Identity;
import dev.tare.fork.Message;
import java.util.function.DoubleToIntFunction;

/**
 * One benchmark on one side, as the profiler needs it.
 *
 * @param turns how many fill a number of seconds
 */
record ProfileTarget(
        Identity identity,
        ForkSession session,
        Message opening,
        ForkSession.Step warmup,
        IterationSpec spec,
        DoubleToIntFunction turns) {}
