package dev.tare.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tare.core.file.Redaction;
import dev.tare.core.file.ResultFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private static Timeline twoGaps(Timeline.Mark... marks) {
        return new Timeline(0.016, new double[] {0, 0.016}, new double[] {0.016, 0.2}, List.of(marks));
    }

    @Test
    void isWrittenWithItsStacksRedacted() throws IOException {
        Timeline timeline = twoGaps(new Timeline.Mark(1, true, false, List.of("paint (/home/al/app.js:3)")));
        Benchmark phase = new Benchmark(Identity.named("scroll"), Status.OK, null, Map.of(), List.of(), timeline);
        Result result = Result.EMPTY.withSamples(null, List.of(phase.with(Identity.named("renamed"))));
        ByteArrayOutputStream written = new ByteArrayOutputStream();

        ResultFile.write(new Redaction(List.of(), List.of("/home/al")).apply(result), written);

        assertThat(written.toString(StandardCharsets.UTF_8)).containsIgnoringWhitespaces("""
                "timeline": {"budget": 0.016, "starts": [0, 0.016], "gaps": [0.016, 0.2],
                "marks": [{"gap": 1, "collection": true, "control": false, "stack": ["paint (~/app.js:3)"]}]}
                """);
    }

    @Test
    void refusesAMarkWithoutAGap() {
        assertThatIllegalArgumentException().isThrownBy(() -> twoGaps(new Timeline.Mark(2, true, true, List.of())));
    }
}
