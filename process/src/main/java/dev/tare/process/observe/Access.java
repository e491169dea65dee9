package dev.tare.process.observe;

/** What a process did with a path. */
public enum Access {
    EXECUTE,
    /** Opened it for reading, or for reading and writing. */
    READ,
    /** Opened it for writing. */
    WRITE,
    /** Opened it to add to its end. This comes with {@link #WRITE}. */
    APPEND,
    /** Renamed or linked something to it. */
    REPLACE,
    /** Deleted it, or renamed it to something else. */
    REMOVE,
    /** Only asked whether it is there, or what it is. */
    STAT,
    /** Connected to it, as a Unix socket. */
    CONNECT
}
