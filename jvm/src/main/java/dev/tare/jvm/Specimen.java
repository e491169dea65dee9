package dev.tare.jvm;

import dev.tare.core.model.Identity;
import dev.tare.fork.Message;
import java.util.function.DoubleToIntFunction;

/**
 * One benchmark on one side, as the profiler needs it.
 *
 * @param turns how many fill a number of seconds
 */
record Specimen(
        Identity identity, Lane lane, Message opening, Lane.Step warmup, Stride stride, DoubleToIntFunction turns) {}
