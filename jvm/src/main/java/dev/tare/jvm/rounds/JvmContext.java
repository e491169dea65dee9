package dev.tare.jvm.rounds;

import dev.tare.jvm.forks.Forks;
import java.util.Set;

/**
 * What all the groups of one measurement share.
 *
 * @param caveats for the result
 */
public record JvmContext(Forks forks, JvmSettings settings, JvmProgress progress, Set<String> caveats) {}
