package dev.tare.engine;

import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.Result;
import java.nio.file.Path;
import java.util.List;

/**
 * What came of an experiment.
 *
 * @param ok false if something failed that the result does not show, such as a cleanup
 * @param files what the run wrote beside its result: flame graphs, a summary or a bundle
 */
public record RunOutcome(Result result, boolean ok, List<Path> files) {
    public int exitStatus() {
        return ok ? ExitStatus.of(result) : ExitStatus.FAILED;
    }
}
