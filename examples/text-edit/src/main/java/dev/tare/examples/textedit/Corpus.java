package dev.tare.examples.textedit;

import static dev.tare.examples.textedit.Sample.KIB;
import static dev.tare.examples.textedit.Sample.MIB;

import dev.tare.bench.Contract;
import dev.tare.examples.textedit.Sample.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The table of workloads, and the parts of it that the smaller contracts use. */
final class Corpus {
    private static final List<Integer> SIZES = List.of(KIB, MIB);
    private static final List<Integer> COUNTS = List.of(1, 100, 2000);

    static final List<Sample> WHOLE = Stream.of(
                    row(
                            Script.LF,
                            List.of(KIB, MIB, 16 * MIB),
                            COUNTS,
                            Shape.INSERT,
                            Shape.REPLACE,
                            Shape.DELETE,
                            Shape.MIXED),
                    row(Script.CRLF, SIZES, COUNTS, Shape.LINE_LOCAL, Shape.MULTI_LINE),
                    row(Script.BMP, SIZES, COUNTS, Shape.MIXED),
                    row(Script.ASTRAL, SIZES, COUNTS, Shape.MIXED),
                    row(Script.LF, List.of(MIB), List.of(2, 100, 2000), Shape.SAME_POSITION),
                    row(Script.LF, List.of(KIB), List.of(2), Shape.IDENTICAL))
            .flatMap(List::stream)
            .toList();

    /** A large file with many edits. */
    static final Sample HEAVY = new Sample(Script.LF, MIB, 2000, Shape.MIXED);

    static final List<Sample> ONE_OF_EACH_SCRIPT = List.of(
            new Sample(Script.LF, KIB, 100, Shape.MIXED),
            HEAVY,
            new Sample(Script.CRLF, MIB, 100, Shape.MULTI_LINE),
            new Sample(Script.BMP, MIB, 100, Shape.MIXED),
            new Sample(Script.ASTRAL, MIB, 100, Shape.MIXED));

    static final List<Sample> ONE_OF_EACH_KIND = Stream.concat(
                    ONE_OF_EACH_SCRIPT.stream(),
                    Stream.of(
                            new Sample(Script.LF, MIB, 1, Shape.REPLACE),
                            new Sample(Script.LF, MIB, 100, Shape.SAME_POSITION),
                            new Sample(Script.LF, KIB, 2, Shape.IDENTICAL)))
            .toList();

    private Corpus() {}

    /** A sample's seed is the hash code of its name, so adding one changes no other. */
    static <I> void declare(Contract<I, ?> contract, List<Sample> samples, BiFunction<Sample, Random, I> generator) {
        for (Sample sample : samples) {
            long seed = Integer.toUnsignedLong(sample.name().hashCode());
            contract.workload(sample.name(), seed, random -> generator.apply(sample, random))
                    .label("text", Sample.word(sample.script()))
                    .label("bytes", sample.bytes())
                    .label("edits", sample.edits())
                    .label("shape", Sample.word(sample.shape()));
        }
    }

    private static List<Sample> row(Script script, List<Integer> sizes, List<Integer> counts, Shape... shapes) {
        List<Sample> samples = new ArrayList<>();
        for (int bytes : sizes) {
            for (int edits : counts) {
                for (Shape shape : shapes) {
                    samples.add(new Sample(script, bytes, edits, shape));
                }
            }
        }
        return samples;
    }
}
