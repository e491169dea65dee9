package dev.tare.process.fairness;

import dev.tare.core.rounds.Turn;
import dev.tare.process.launch.Spawner;
import dev.tare.process.observe.FileUse;
import dev.tare.process.revision.Side;
import java.util.Map;

/**
 * A subject together with the side that it runs in.
 *
 * @param variables what is added to the user's environment for it
 * @param declared the files that it is known to load, such as a class path
 */
public record SideSubject(Side side, Map<String, String> variables, FileUse declared, UntimedRun untimedRun) {

    /** Runs the subject once, with its processes started by the spawner, and says whether all went well. */
    public interface UntimedRun {
        boolean run(Turn turn, Spawner spawner);
    }
}
