package dev.tare.examples.textedit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.bench.run.MatrixDeclaration;
import dev.tare.bench.run.MatrixDeclaration.ClaimInfo;
import dev.tare.examples.textedit.Data.Batch;
import dev.tare.examples.textedit.Data.Outcome;
import dev.tare.examples.textedit.Sample.Shape;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CorpusTest {
    @Test
    void everySmallSampleIsValidAndAsLargeAsItsNameSays() {
        assertThat(Corpus.WHOLE).hasSize(64).containsAll(Corpus.ONE_OF_EACH_KIND);
        for (Sample sample : Corpus.WHOLE) {
            if (sample.bytes() == Sample.KIB) {
                Batch batch = sample.batch(new Random(1));
                assertThat(batch.source().getBytes(UTF_8)).hasSize(Sample.KIB);
                assertThat(batch.edits())
                        .hasSize(sample.edits())
                        .noneMatch(edit -> edit.isInsert() && edit.text().isEmpty());
                assertThat(Reference.outcome(batch)).as(sample.name()).isEqualTo(Outcome.APPLIED);
            }
        }
    }

    private static List<String> replaced(Shape shape) {
        Batch batch = new Sample(Script.CRLF, Sample.MIB, 100, shape).batch(new Random(1));
        return batch.edits().stream()
                .map(edit -> batch.source().substring(edit.start(), edit.end()))
                .toList();
    }

    @Test
    void onlyMultiLineEditsCrossALineEnd() {
        assertThat(replaced(Shape.MULTI_LINE)).allMatch(text -> text.contains("\r\n"));
        assertThat(replaced(Shape.LINE_LOCAL)).noneMatch(text -> text.contains("\r") || text.contains("\n"));
    }

    @Test
    void theClaimIsAgainstEveryoneWhoCanTakePart() {
        assertThat(MatrixDeclaration.of(new TextEditMatrix()).claims())
                .containsExactly(new ClaimInfo(
                        "caller-buffer", "lf-1MiB-2000-mixed", 2, List.of("eclipse-text", "error-prone")));
    }
}
