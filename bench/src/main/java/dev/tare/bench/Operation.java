package dev.tare.bench;

/** A function that may throw. */
@FunctionalInterface
public interface Operation<A, R> {
    R apply(A argument) throws Exception;
}
