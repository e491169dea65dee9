package dev.tare.examples.textedit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tare.examples.textedit.Data.Batch;
import dev.tare.examples.textedit.Data.Composed;
import dev.tare.examples.textedit.Data.Composition;
import dev.tare.examples.textedit.Data.Lookup;
import dev.tare.examples.textedit.Data.Outcome;
import dev.tare.examples.textedit.engine.Applied;
import dev.tare.examples.textedit.engine.Edit;
import dev.tare.examples.textedit.engine.Encoding;
import dev.tare.examples.textedit.engine.ExactEdit;
import dev.tare.examples.textedit.engine.LineIndex;
import dev.tare.examples.textedit.engine.Plan;
import dev.tare.examples.textedit.engine.Position;
import dev.tare.examples.textedit.engine.Rejected;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EngineTest {
    private static final String TEXT = "aé😀\r\nb\rc\n";

    @Test
    void ordersByStartThenInsertsThenInput() throws IOException {
        List<Edit> edits = List.of(
                new Edit(4, 4, ">"), new Edit(2, 4, "X"), new Edit(2, 2, "1"), new Edit(0, 1, ""), new Edit(2, 2, "2"));
        Plan plan = Plan.of("abcdef", edits);
        StringWriter written = new StringWriter();
        plan.writeTo(written);
        assertThat(plan.apply()).isEqualTo(new Applied("b12X>ef", 5));
        assertThat(plan.applyTo(new StringBuilder("stale"))).hasToString("b12X>ef");
        assertThat(written).hasToString("b12X>ef");
        assertThat(plan.isRendered()).isFalse();
        assertThat(Reference.splice(new Batch("abcdef", edits))).isEqualTo("b12X>ef");
    }

    @Test
    void refusesEachFaultAsDocumented() {
        for (Fault fault : Fault.values()) {
            Batch batch = fault.batch(new Random(1));
            assertThatThrownBy(() -> Ours.plan(batch)).isInstanceOf(fault.failure);
            assertThat(Reference.outcome(batch)).isEqualTo(Outcome.REJECTED);
        }
    }

    @Test
    void mapsInEachEncoding() {
        LineIndex lines = new LineIndex(TEXT);
        assertThat(Stream.of(Encoding.values()).map(encoding -> lines.position(4, encoding)))
                .containsExactly(new Position(1, 7), new Position(1, 4), new Position(1, 3));
        assertThat(lines.offset(new Position(1, 7), Encoding.UTF8)).isEqualTo(4);
        assertThat(lines.position(8, Encoding.UTF16)).as("a CR ends no line").isEqualTo(new Position(2, 2));
        assertThat(lines.offset(new Position(3, 0), Encoding.UTF32)).isEqualTo(TEXT.length());
    }

    @Test
    void neverClampsAPosition() {
        LineIndex lines = new LineIndex(TEXT);
        for (Encoding encoding : Encoding.values()) {
            for (Position outside :
                    List.of(new Position(0, 0), new Position(4, 0), new Position(2, 4), new Position(1, -1))) {
                assertThatThrownBy(() -> lines.offset(outside, encoding)).isInstanceOf(Rejected.OutOfRange.class);
            }
        }
        assertThatThrownBy(() -> lines.offset(new Position(1, 2), Encoding.UTF8))
                .isInstanceOf(Rejected.SplitScalar.class);
        assertThatThrownBy(() -> lines.offset(new Position(1, 3), Encoding.UTF16))
                .isInstanceOf(Rejected.SplitScalar.class);
    }

    private static Plan exact(String before, String origin, int limit) {
        return Plan.exact(
                TEXT, List.of(new ExactEdit(new Position(2, 0), new Position(2, 1), before, "BB", origin)), limit);
    }

    @Test
    void appliesAnExactPlanOnlyWithItsProof() {
        assertThat(exact("b", "rule", 11).rendered()).isEqualTo("aé😀\r\nBB\rc\n");
        assertThatThrownBy(() -> exact("c", "rule", 11)).isInstanceOf(Rejected.Unproven.class);
        assertThatThrownBy(() -> exact("", "rule", 11)).isInstanceOf(Rejected.Unproven.class);
        assertThatThrownBy(() -> exact("b", " ", 11)).isInstanceOf(Rejected.Unproven.class);
        assertThatThrownBy(() -> exact("b", "rule", 10)).isInstanceOf(Rejected.TooLarge.class);
    }

    @Test
    void mergesLeftFirstAndProjects() {
        Batch left = new Batch("abcdef", List.of(new Edit(1, 1, "L")));
        Batch right = new Batch("abcdef", List.of(new Edit(1, 1, "R"), new Edit(2, 5, "X")));
        Composition job = new Composition(left, right, new Lookup("abcdef", List.of(0, 1, 2, 3, 5, 6)));
        assertThat(Ours.composer(job).get().get())
                .isEqualTo(new Composed("aLRbXf", List.of(0, 3, 4, Plan.GONE, 5, 6)))
                .isEqualTo(Reference.compose(job));
        assertThatThrownBy(() -> Ours.plan(right).merge(Ours.plan(right))).isInstanceOf(Rejected.Overlap.class);
    }

    @Test
    void agreesWithTheReferenceOnRandomBatches() {
        Random random = new Random(7);
        int applied = 0;
        for (int round = 0; round < 5000; round++) {
            Batch batch = new Batch(
                    TEXT,
                    random.ints(random.nextInt(5), -1, TEXT.length() + 1)
                            .mapToObj(start ->
                                    new Edit(start, start + random.nextInt(-1, 8) / 2, "<" + random.nextInt(9)))
                            .toList());
            if (Reference.outcome(batch) == Outcome.APPLIED) {
                assertThat(Ours.apply(batch).text()).isEqualTo(Reference.splice(batch));
                applied++;
            } else {
                assertThatThrownBy(() -> Ours.apply(batch)).isInstanceOf(Rejected.class);
            }
        }
        assertThat(applied).isBetween(1000, 4000);
    }
}
