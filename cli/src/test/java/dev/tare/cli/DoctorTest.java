package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.process.host.HostFinding;
import org.junit.jupiter.api.Test;

class DoctorTest extends Sandbox {
    @Test
    void reportsEveryTopicAndLeavesNothingBehind() throws Exception {
        Process busy = new ProcessBuilder("sh", "-c", "while :; do :; done", "secret-argument").start();
        Ran ran;
        try {
            ran = tare("doctor");
        } finally {
            busy.destroyForcibly();
        }

        assertThat(ran.status()).isZero();
        assertThat(ran.out())
                .containsSubsequence("Load: other work used", "Busiest: ", "Steal time:", "Governor:", "Turbo:")
                .containsSubsequence("Battery:", "Virtualisation:", "Smallest change:")
                .doesNotContain("secret-argument");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aBusyMachineIsNotCalledGood() {
        assertThat(DoctorCommand.conclusion(HostFinding.Level.OK, true)).startsWith("Busy");
        assertThat(DoctorCommand.conclusion(HostFinding.Level.OK, false)).startsWith("Good");
    }
}
