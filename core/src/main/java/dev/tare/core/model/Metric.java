package dev.tare.core.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The samples of one quantity in run order, each with the round it came from. Immutable. */
public final class Metric {
    public static final String TIME = "time";
    public static final String USER_TIME = "user_time";
    public static final String SYSTEM_TIME = "system_time";
    public static final String PEAK_RSS = "peak_rss";

    private final Unit unit;
    private final double[] samples;
    private final int[] rounds;
    private @Nullable Summary summary;

    private Metric(Unit unit, double[] samples, int[] rounds) {
        this.unit = unit;
        this.samples = samples;
        this.rounds = rounds;
    }

    /** One sample per round, from round 0. */
    public static Metric of(Unit unit, double... samples) {
        Builder builder = new Builder(unit);
        for (int round = 0; round < samples.length; round++) {
            builder.add(round, samples[round]);
        }
        return builder.build();
    }

    public Unit unit() {
        return unit;
    }

    public int size() {
        return samples.length;
    }

    public double sample(int index) {
        return samples[index];
    }

    public double[] samples() {
        return samples.clone();
    }

    /** Samples that share a round are not independent. Rounds never decrease with the index. */
    public int round(int index) {
        return rounds[index];
    }

    public Summary summary() {
        if (summary == null) {
            summary = Summary.of(samples);
        }
        return summary;
    }

    /** Collects samples without boxing them. A metric has at least one. */
    public static final class Builder {
        private final Unit unit;
        private double[] samples = new double[8];
        private int[] rounds = new int[8];
        private int size;

        public Builder(Unit unit) {
            this.unit = unit;
        }

        public void add(int round, double sample) {
            if (size == samples.length) {
                samples = Arrays.copyOf(samples, size * 2);
                rounds = Arrays.copyOf(rounds, size * 2);
            }
            samples[size] = sample;
            rounds[size++] = round;
        }

        public Metric build() {
            return new Metric(unit, Arrays.copyOf(samples, size), Arrays.copyOf(rounds, size));
        }
    }
}
