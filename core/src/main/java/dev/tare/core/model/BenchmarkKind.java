package dev.tare.core.model;

/** How a benchmark's samples were taken. */
public enum BenchmarkKind {
    /** tare timed a whole process. */
    COMMAND,

    /** tare ran a JMH method in forks of its own. */
    JMH,

    /** tare ran one implementation on one workload of a matrix, in forks of its own. */
    MATRIX,

    /** Something else measured it: a harness, the UI probe, or the tool that wrote a file. */
    REPORTED;

    /** Whether a subject of this kind is one benchmark. Two such subjects are compared even if their names differ. */
    public boolean isWholeSubject() {
        return this == COMMAND || this == JMH;
    }
}
