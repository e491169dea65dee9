package dev.tare.examples.chat;

import dev.tare.probe.Scenario;
import dev.tare.probe.ScenarioFailure;

/** Probes one rendering of the chat, once. It ends by {@code exit}, since an open window would keep the JVM alive. */
public final class ChatBench {
    private ChatBench() {}

    public static void main(String[] arguments) {
        Options options;
        try {
            options = Options.parse(arguments);
        } catch (IllegalArgumentException wrong) {
            System.err.println("error: " + wrong.getMessage() + "\nusage: " + Options.USAGE);
            System.exit(2);
            return;
        }
        Scenario scenario = Scenario.named("chat").fixture(Fixture.NAME).baselines(options.baselines());
        try {
            if (options.web()) {
                WebScenario.run(scenario, options);
            } else {
                SwingScenario.run(scenario, options);
            }
            System.exit(0);
        } catch (ScenarioFailure | Exception failed) {
            System.err.println("error: " + failed.getMessage());
            System.exit(1);
        }
    }
}
