package dev.tare.bench;

/** A library in the race, as declared with {@link Race}. Every contract must either time it or call it unsupported. */
public interface Implementation {
    String name();

    String version();
}
