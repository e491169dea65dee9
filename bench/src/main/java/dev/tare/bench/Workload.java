package dev.tare.bench;

/** A declared input. Its labels go into the result, where reports can select by them and plot against them. */
public interface Workload {
    Workload label(String key, long value);

    Workload label(String key, String value);
}
