package dev.tare.jvm.rounds;

import dev.tare.jvm.forks.Forks;
import java.util.Set;

/**
 * What all the groups of one measurement share.
 *
 * @param caveats collects the notes that go into the result
 */
public record JvmContext(Forks forks, JvmSettings settings, JvmProgress progress, Set<String> caveats) {
    public void note(String caveat) {
        caveats.add(caveat);
    }
}
