package dev.tare.core.model;

import java.util.Map;

/**
 * Where samples came from: a file, a revision or a harness.
 *
 * @param label what its column is called
 * @param facts what it says of where it was measured, such as {@code cpu} or {@code toolchain}
 * @param replicate what its independent values are called, in the plural: samples, forks or processes
 */
public record Source(String label, String format, Map<String, String> facts, String replicate) {
    public static final String COMMIT = "commit";
    public static final String CHANGES = "uncommitted_changes_sha256";

    /** Followed by a word of the command, for the hash of the file that it names. */
    public static final String SHA256 = "sha256 ";

    /** Followed by a name, for the hash of one entry of a JVM side's class path. */
    public static final String CLASSPATH = "classpath ";

    /** The label under which a suite records what an entry ran, and the fact there that has its build command. */
    public static final String WHAT_RAN = "what ran";

    public static final String BUILD = "build";

    /** Followed by the name of an environment variable that can have shaped a build. */
    public static final String VARIABLE = "variable ";

    public static final String CPU = "cpu";
    public static final String CORES = "cores";
    public static final String OS = "os";
    public static final String TOOLCHAIN = "toolchain";

    /** The format of a side of {@code tare jvm}, and the fact that has the user's flags for it. */
    public static final String JVM = "jvm";

    public static final String JVM_ARGS = "jvm_args";

    /** Whether tare took it from git. A commit that a harness reports is only hearsay. */
    public boolean isRevision() {
        return facts.containsKey(COMMIT) && (format.equals("git") || isJvm());
    }

    public boolean isJvm() {
        return format.equals(JVM);
    }
}
