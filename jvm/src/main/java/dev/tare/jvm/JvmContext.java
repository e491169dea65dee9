package dev.tare.jvm;

import java.util.Set;

/**
 * What all the groups of one measurement share.
 *
 * @param caveats for the result
 */
record JvmContext(Forks forks, Settings settings, JvmProgress progress, Set<String> caveats) {}
