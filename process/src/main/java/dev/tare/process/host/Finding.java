package dev.tare.process.host;

/**
 * One thing that bears on how well a machine measures.
 *
 * @param advice what to do about it; empty where there is nothing to do
 */
public record Finding(String topic, Level level, String seen, String advice) {
    /** Whether it adds noise. */
    public enum Level {
        OK,
        UNKNOWN,
        WARN
    }

    static Finding ok(String topic, String seen) {
        return new Finding(topic, Level.OK, seen, "");
    }

    static Finding warn(String topic, String seen, String advice) {
        return new Finding(topic, Level.WARN, seen, advice);
    }

    static Finding unknown(String topic, String seen, String advice) {
        return new Finding(topic, Level.UNKNOWN, seen, advice);
    }
}
