package dev.tare.process.host;

/**
 * One fact that affects how well a machine measures.
 *
 * @param advice what to do about it; empty where there is nothing to do
 */
public record HostFinding(String topic, Level level, String seen, String advice) {
    /** Whether the fact adds noise to measurements. */
    public enum Level {
        OK,
        UNKNOWN,
        WARN
    }

    static HostFinding ok(String topic, String seen) {
        return new HostFinding(topic, Level.OK, seen, "");
    }

    static HostFinding warn(String topic, String seen, String advice) {
        return new HostFinding(topic, Level.WARN, seen, advice);
    }

    static HostFinding unknown(String topic, String seen, String advice) {
        return new HostFinding(topic, Level.UNKNOWN, seen, advice);
    }
}
