package dev.tare.bench;

/** A library in the race, as {@link Race} hands it out. Every contract either times it or says why it cannot. */
public interface Implementation {
    String name();

    String version();
}
