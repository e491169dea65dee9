package dev.tare.maven;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FailureMessagesTest {
    @Test
    void tellsAFailedGateFromAnUndecidedOne() {
        assertThat(FailureMessages.of("app", 3, true))
                .startsWith("app: a gate failed")
                .endsWith("(status 3).");
        assertThat(FailureMessages.of("app", 4, true)).contains("neither passed nor failed", "tare.maxTime");
    }
}
