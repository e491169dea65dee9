package dev.tare.evidence.suite;

import dev.tare.core.model.Rule;
import java.util.List;
import java.util.Map;

/** The subcommands that an entry can be, as the command line defines them. */
public interface Tools {
    String RUN = "run";
    String TIME = "time";
    String JVM = "jvm";
    List<String> NAMES = List.of(RUN, TIME, JVM);

    /**
     * What a long option takes.
     *
     * @param words how many follow it, at most
     * @param isFlag whether it can stand alone
     */
    record Option(int words, boolean isFlag, boolean repeats) {}

    /** By their long names, without the dashes. */
    Map<String, Option> options(String tool);

    /** The key of what follows the options, such as {@code commands}. */
    String operands(String tool);

    /** The rule that these arguments, from the tool's name on, ask for. Throws {@link Refusal} if they do not parse. */
    Rule rule(List<String> arguments);

    /** Whether the tool would accept a gate beside these arguments, which parse. */
    boolean hasBaseline(List<String> arguments);

    /** Why arguments do not parse. */
    final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        final String key;

        public Refusal(String key, String message) {
            super(message);
            this.key = key;
        }
    }
}
