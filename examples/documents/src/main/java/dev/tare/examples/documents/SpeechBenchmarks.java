package dev.tare.examples.documents;

import dev.tare.examples.documents.model.Speech;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The shortest form: the class is its own state. The input is a field, since a constant could be folded away. */
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class SpeechBenchmarks {
    public enum Text {
        PLAIN("Search results, heading level 2", "Search results, heading level 2"),
        MESSY("\ufffc Cafe\u0301\u00a0menu\r\n\t======== to\u00adday 世界 ", "Café menu === today 世界");

        final String written;
        final String spoken;

        Text(String written, String spoken) {
            this.written = written;
            this.spoken = spoken;
        }
    }

    /** An enum needs no list of values. */
    @Param
    public Text text;

    @Benchmark
    public String normalize() {
        return Check.same(text.spoken, Speech.normalize(text.written));
    }
}
