package dev.tare.core.model;

import java.util.Arrays;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The samples of one quantity in run order, each with the round it came from; or, where a source had no samples, its
 * own summary of them. Immutable.
 */
public final class Metric {
    public static final String TIME = "time";
    public static final String USER_TIME = "user_time";
    public static final String SYSTEM_TIME = "system_time";
    public static final String CPU_TIME = "cpu_time";
    public static final String PEAK_RSS = "peak_rss";
    public static final String ALLOC_BYTES = "alloc_bytes";
    public static final String ALLOCS = "allocs";
    public static final String THROUGHPUT = "throughput";

    private static final double[] NO_SAMPLES = {};

    private final Unit unit;
    private final double[] samples;

    /** Null when each sample has the round of its index, as in most files. */
    private final int @Nullable [] rounds;

    private final int @Nullable [] repeats;
    private final @Nullable Estimate reported;
    private final double resolution;
    private @Nullable Summary summary;

    private Metric(
            Unit unit,
            double[] samples,
            int @Nullable [] rounds,
            int @Nullable [] repeats,
            @Nullable Estimate reported,
            double resolution) {
        this.resolution = resolution;
        this.unit = unit;
        this.samples = samples;
        this.rounds = rounds;
        this.repeats = repeats;
        this.reported = reported;
    }

    /** One sample per round, from round 0. */
    public static Metric of(Unit unit, double... samples) {
        return new Metric(unit, samples.clone(), null, null, null, 0);
    }

    public static Metric summarised(Unit unit, Estimate reported) {
        return new Metric(unit, NO_SAMPLES, null, null, reported, 0);
    }

    public Unit unit() {
        return unit;
    }

    public Metric withUnit(Unit other) {
        return new Metric(other, samples, rounds, repeats, reported, resolution);
    }

    /** What a step in the last digit is worth, where a harness printed the values rounded; otherwise 0. */
    public double resolution() {
        return resolution;
    }

    public Metric withResolution(double step) {
        return new Metric(unit, samples, rounds, repeats, reported, step);
    }

    /** The number of entries, each of which stands for {@link #repeats} equal samples. */
    public int size() {
        return samples.length;
    }

    public double sample(int index) {
        return samples[index];
    }

    /** One, except where the source was a histogram, which could take gigabytes to spell out. */
    public int repeats(int index) {
        return repeats == null ? 1 : repeats[index];
    }

    /** Samples that share a round are not independent. Rounds never decrease with the index. */
    public int round(int index) {
        return rounds == null ? index : rounds[index];
    }

    /** The entries, without their repeats. */
    public double[] samples() {
        return samples.clone();
    }

    /** The source's own centre and spread; null where there are samples. */
    public @Nullable Estimate reported() {
        return reported;
    }

    public double median() {
        return reported != null ? reported.centre() : summary().median();
    }

    /** Only where there are samples. */
    public Summary summary() {
        if (summary == null) {
            summary = Summary.of(sorted());
        }
        return summary;
    }

    /** Whether any round has more than one sample. */
    public boolean sharesRounds() {
        for (int i = 1; rounds != null && i < rounds.length; i++) {
            if (rounds[i] == rounds[i - 1]) {
                return true;
            }
        }
        return repeats != null;
    }

    /** With one sample in each round. */
    public Metric meansOfRounds() {
        return !sharesRounds()
                ? this
                : new Metric(
                        unit,
                        perRound(Sorted::mean),
                        IntStream.range(0, size()).map(this::round).distinct().toArray(),
                        null,
                        null,
                        resolution);
    }

    /** One figure from the samples of each round. */
    public double[] perRound(ToDoubleFunction<Sorted> figure) {
        DoubleStream.Builder figures = DoubleStream.builder();
        int from = 0;
        for (int to = 1; to <= samples.length; to++) {
            if (to == samples.length || round(to) != round(from)) {
                figures.add(figure.applyAsDouble(sorted(from, to)));
                from = to;
            }
        }
        return figures.build().toArray();
    }

    /** Only where there are samples. */
    public Sorted sorted() {
        return sorted(0, samples.length);
    }

    private Sorted sorted(int from, int to) {
        double[] values = Arrays.copyOfRange(samples, from, to);
        return repeats == null ? Sorted.inPlace(values) : Sorted.of(values, Arrays.copyOfRange(repeats, from, to));
    }

    /** Collects samples without boxing them. A metric needs at least one, or a summary. */
    public static final class Builder {
        private final Unit unit;
        private double[] samples = NO_SAMPLES;
        private int @Nullable [] rounds;
        private int @Nullable [] repeats;
        private @Nullable Estimate reported;
        private double resolution;
        private int size;

        public Builder(Unit unit) {
            this.unit = unit;
        }

        public Unit unit() {
            return unit;
        }

        /** The first round that has no sample yet. */
        public int nextRound() {
            return rounds == null ? size : rounds[size - 1] + 1;
        }

        /** Adds a sample in a round of its own. */
        public void add(double sample) {
            add(nextRound(), sample, 1);
        }

        public void add(int round, double sample, int times) {
            if (size == samples.length) {
                samples = Arrays.copyOf(samples, Math.max(8, size * 2));
                rounds = rounds == null ? null : Arrays.copyOf(rounds, samples.length);
                repeats = repeats == null ? null : Arrays.copyOf(repeats, samples.length);
            }
            if (times != 1 && repeats == null) {
                repeats = new int[samples.length];
                Arrays.fill(repeats, 1);
            }
            if (repeats != null) {
                repeats[size] = times;
            }
            if (round != size && rounds == null) {
                rounds = IntStream.range(0, samples.length).toArray();
            }
            if (rounds != null) {
                rounds[size] = round;
            }
            samples[size++] = sample;
        }

        /** A lone summary stays a summary. Beside others, it is from a run of its own, so its centre is one sample. */
        public void add(Estimate summary) {
            if (reported == null) {
                reported = summary;
            } else {
                add(summary.centre());
            }
        }

        /** Says that a value was printed in steps of this size. The finest counts, since some tools drop zeros. */
        public void rounded(double step) {
            if (step > 0 && (resolution == 0 || step < resolution)) {
                resolution = step;
            }
        }

        /** Adds another run's samples, in rounds after these. */
        public void addAll(Metric other) {
            int first = nextRound();
            rounded(other.resolution);
            for (int i = 0; i < other.size(); i++) {
                add(first + other.round(i), other.sample(i), other.repeats(i));
            }
            if (other.reported != null) {
                add(other.reported);
            }
        }

        /** Makes room for so many samples, which spares a large file the copies of growing. */
        public void expect(int count) {
            if (size == 0 && rounds == null && repeats == null) {
                samples = new double[count];
            }
        }

        public int size() {
            return size;
        }

        public Metric build() {
            if (reported != null && size == 0) {
                return new Metric(unit, NO_SAMPLES, null, null, reported, resolution);
            }
            if (reported != null) {
                add(reported.centre());
                reported = null;
            }
            return new Metric(
                    unit,
                    size == samples.length
                            ? samples
                            : Arrays.copyOf(samples, size), // a full array is never written again
                    rounds == null ? null : Arrays.copyOf(rounds, size),
                    repeats == null ? null : Arrays.copyOf(repeats, size),
                    null,
                    resolution);
        }
    }

    /** Which of these metrics "faster" is about: time, else throughput, else the first that takes a verdict. */
    public static String main(Set<String> names) {
        if (names.contains(TIME) || names.contains(THROUGHPUT)) {
            return names.contains(TIME) ? TIME : THROUGHPUT;
        }
        return names.stream()
                .filter(PhaseMetrics::takesVerdict)
                .findFirst()
                .orElseGet(() -> names.iterator().next());
    }
}
