package dev.tare.process.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Environment;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Result;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Observer;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The findings, on made-up /proc and /sys trees and scripted times. */
class DoctorFindingsTest {
    private static final String CPU = "sys/devices/system/cpu/";

    @TempDir
    Path root;

    @Test
    void warnsOfALaptopAsItComes() throws IOException {
        write(CPU + "cpufreq/policy0/scaling_governor", "performance");
        write(CPU + "cpufreq/policy1/scaling_governor", "powersave");
        write(CPU + "intel_pstate/no_turbo", "0");
        write("sys/class/power_supply/BAT0/type", "Battery");
        write("sys/class/power_supply/BAT0/status", "Discharging");
        write("proc/cpuinfo", "processor\t: 0\nflags\t\t: fpu sse2");

        assertThat(lines(new CpuSettings(new SystemFiles(root)).findings()))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("WARN performance and powersave")
                                .endsWith("-g performance"),
                        line -> assertThat(line).endsWith("echo 1 | sudo tee /" + CPU + "intel_pstate/no_turbo"),
                        line -> assertThat(line).startsWith("WARN discharging Plug in"),
                        line -> assertThat(line).isEqualTo("OK no hypervisor"));
    }

    @Test
    void passesATunedDesktopWithAWirelessMouse() throws IOException {
        write(CPU + "cpufreq/policy0/scaling_governor", "performance");
        write(CPU + "cpufreq/boost", "0");
        write("sys/class/power_supply/hidpp_battery_0/type", "Battery");
        write("sys/class/power_supply/hidpp_battery_0/scope", "Device");
        write("sys/class/power_supply/hidpp_battery_0/status", "Discharging");
        write("sys/fs/cgroup/cpu.max", "max 100000");
        write("proc/cpuinfo", "flags\t\t: fpu");
        write("proc/stat", "cpu 0");

        assertThat(lines(new CpuSettings(new SystemFiles(root)).findings()))
                .containsExactly("OK performance", "OK off", "OK none found", "OK no hypervisor");
    }

    @Test
    void seesAContainerWithAQuotaInAVirtualMachine() throws IOException {
        write("proc/cpuinfo", "flags\t\t: fpu hypervisor");
        write(".dockerenv", "");
        write("sys/fs/cgroup/cpu.max", "150000 100000");

        assertThat(lines(new CpuSettings(new SystemFiles(root)).findings()).getLast())
                .startsWith("WARN a virtual machine, in a container, with a quota of 1.5 cores");
    }

    @Test
    void passesNothingThatItCannotSee() {
        SystemFiles none = new SystemFiles(root);

        assertThat(new CpuSettings(none).findings())
                .extracting(HostFinding::level)
                .containsOnly(HostFinding.Level.UNKNOWN);
        assertThat(new OtherProcesses(none).findings(null, 2, 3))
                .extracting(HostFinding::level)
                .containsOnly(HostFinding.Level.UNKNOWN);
    }

    @Test
    void namesTheBusiestOfTheseSecondsWithoutArguments() throws IOException {
        process(5_000_001, "old", 1, 90_000);
        process(5_000_002, "npm --key=hush", 1, 100);
        process(5_000_003, "gone", 1, 500);
        OtherProcesses activity = new OtherProcesses(new SystemFiles(root));
        process(5_000_002, "npm --key=hush", 1, 160);
        process(5_000_003, "a)b", 2, 180);

        assertThat(activity.findings(new Environment.Load(1.2, 0.1, 1), 4, 2))
                .allMatch(finding -> finding.level() == HostFinding.Level.WARN)
                .extracting(HostFinding::seen)
                .containsExactly(
                        "other work used 1.20 of 4 cores; load average 1.00",
                        "a)b (pid 5000003) 90%, npm (pid 5000002) 30%",
                        "0.10 cores went to other virtual machines");
    }

    @Test
    void theSmallestChangeIsOneThatTheSameRoundsWouldHaveFound() {
        HostFinding noisy = SelfComparison.judge(rounds(0.15, 1));
        double smallest = Double.parseDouble(noisy.seen().replaceFirst("%.*", "")) / 100;

        assertThat(noisy.level()).isEqualTo(HostFinding.Level.WARN);
        assertThat(List.of(isFound(1 + smallest), isFound(1 / (1 + smallest)))).containsOnly(true);
        assertThat(List.of(isFound(1 + 0.9 * smallest), isFound(1 / (1 + 0.9 * smallest))))
                .contains(false);
        assertThat(SelfComparison.judge(rounds(0.01, 1)).level()).isEqualTo(HostFinding.Level.OK);
    }

    private static boolean isFound(double factor) {
        return !rounds(0.15, factor)
                .comparisons()
                .getFirst()
                .change()
                .interval()
                .contains(1);
    }

    private static Result rounds(double noise, double factor) {
        record Noisy(Identity identity, Random random, double seconds, double noise) implements Subject {
            @Override
            public Outcome run(Turn turn) {
                return Outcome.Sample.ofSeconds(seconds * Math.exp(noise * random.nextGaussian()));
            }
        }
        return new Scheduler(Plan.exactly(100, 0), 1, () -> 0, new Observer() {})
                .measure(List.of(Group.of(
                        new Noisy(Identity.named("a"), new Random(1), 0.01, noise),
                        new Noisy(Identity.named("b"), new Random(2), 0.01 * factor, noise))));
    }

    private static List<String> lines(List<HostFinding> findings) {
        return findings.stream()
                .map(finding -> (finding.level() + " " + finding.seen() + " " + finding.advice()).strip())
                .toList();
    }

    private void process(int pid, String name, int started, int ticks) throws IOException {
        write(
                "proc/" + pid + "/stat",
                pid + " (" + name + ") R 1 1 1 0 -1 0 0 0 0 0 " + (ticks - 10) + " 10 7 7 20 0 1 0 " + started + " 0");
    }

    private void write(String path, String content) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), content + "\n");
    }
}
