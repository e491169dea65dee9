package dev.tare.jvm;

import java.util.Set;

/**
 * What all the stages of one measurement share.
 *
 * @param caveats for the result
 */
record Venue(Forks forks, Settings settings, Pace pace, Set<String> caveats) {}
