package dev.tare.core.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.BenchmarkKind;
import org.junit.jupiter.api.Test;

class BenchmarkFieldsTest {
    private static final String TIMES = "\"metrics\": {\"time\": {\"unit\": \"s\", \"samples\": [1.5]}}";

    private static BenchmarkKind kindOfCommand(String fields) {
        JsonValue json = JsonValue.parse("{\"name\": \"ls\", \"command\": \"ls\", " + fields + "}");
        return BenchmarkFields.codec(false).decoder().apply(json).id().kind();
    }

    @Test
    void withoutAKindACommandThatAHarnessReportedIsToldFromOneThatTareRan() {
        assertThat(kindOfCommand(TIMES)).isEqualTo(BenchmarkKind.REPORTED);
        assertThat(kindOfCommand(TIMES + ", \"exit_codes\": [0]")).isEqualTo(BenchmarkKind.COMMAND);
        assertThat(kindOfCommand("\"status\": \"failed\"")).isEqualTo(BenchmarkKind.COMMAND);
    }
}
