package dev.tare.engine;

import static dev.tare.core.experiment.Settings.KEEP_DAEMONS;
import static dev.tare.core.experiment.Settings.TIMEOUT;

import dev.tare.core.experiment.Experiment;
import dev.tare.engine.command.BisectExperiment;
import dev.tare.engine.command.RunExperiment;
import dev.tare.engine.command.TimeExperiment;
import dev.tare.engine.jvm.JvmExperiment;
import dev.tare.engine.suite.SuiteExperiment;
import java.io.IOException;

/**
 * Runs experiments. On Linux the JVM that does so adopts and reaps every child process, so other programs should start
 * a child tare instead, as {@code tare-api} does.
 */
public final class Engine {
    private Engine() {}

    /** Throws {@code UsageException} if the experiment cannot be run as it stands. */
    public static RunOutcome run(Experiment experiment, RunContext context) throws IOException {
        if (experiment.get(KEEP_DAEMONS)) {
            context.runner.keepDaemons();
        }
        if (!experiment.has(TIMEOUT)) {
            context.runner.onLongFirstRun(context.listener::firstRunIsLong);
        }
        return switch (experiment.kind()) {
            case RUN -> RunExperiment.run(experiment, context);
            case TIME -> TimeExperiment.run(experiment, context);
            case BISECT -> BisectExperiment.run(experiment, context);
            case JVM -> new JvmExperiment(experiment, context).run();
            case SUITE -> new SuiteExperiment(experiment, context).run();
            case EVIDENCE -> new SuiteExperiment(experiment, context).record();
        };
    }
}
