package dev.tare.bench.run;

/** A value has no content that is the same in every JVM. The message continues a sentence about the value. */
final class UnhashableException extends Exception {
    private static final long serialVersionUID = 1;

    UnhashableException(String why) {
        super("cannot be hashed: " + why);
    }
}
