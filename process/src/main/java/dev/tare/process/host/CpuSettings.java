package dev.tare.process.host;

import dev.tare.core.text.Numbers;
import java.util.List;
import java.util.Optional;

/** Reads the settings that make a processor's speed vary. */
public final class CpuSettings {
    private static final String CPU = "sys/devices/system/cpu";

    private final SystemFiles files;

    public CpuSettings(SystemFiles files) {
        this.files = files;
    }

    public List<HostFinding> findings() {
        return List.of(governor(), turbo(), battery(), virtualisation());
    }

    private HostFinding governor() {
        List<String> governors = files.list(CPU + "/cpufreq", "policy*").stream()
                .flatMap(policy -> files.read(policy + "/scaling_governor").stream())
                .distinct()
                .toList();
        if (governors.isEmpty()) {
            return HostFinding.unknown(
                    "Governor", "not exposed by this system", "In a virtual machine, only the host can set it.");
        }
        return governors.equals(List.of("performance"))
                ? HostFinding.ok("Governor", "performance")
                : HostFinding.warn(
                        "Governor",
                        String.join(" and ", governors) + ", so the clock may follow the load",
                        "While you measure: sudo cpupower frequency-set -g performance");
    }

    /** intel_pstate has a switch of its own, with the opposite sense. */
    private HostFinding turbo() {
        return turbo(CPU + "/intel_pstate/no_turbo", "1")
                .or(() -> turbo(CPU + "/cpufreq/boost", "0"))
                .orElse(HostFinding.unknown(
                        "Turbo", "not exposed by this system", "The firmware's settings, or the host's, decide."));
    }

    private Optional<HostFinding> turbo(String path, String off) {
        return files.read(path)
                .map(value -> value.equals(off)
                        ? HostFinding.ok("Turbo", "off")
                        : HostFinding.warn(
                                "Turbo",
                                "on, so the clock changes with heat",
                                "While you measure: echo " + off + " | sudo tee /" + path));
    }

    /** A mouse or a headset has a battery too, whose scope is Device. */
    private HostFinding battery() {
        List<String> states = files.list("sys/class/power_supply", "*").stream()
                .filter(supply -> files.read(supply + "/type").equals(Optional.of("Battery"))
                        && !files.read(supply + "/scope").equals(Optional.of("Device")))
                .map(battery -> files.read(battery + "/status").orElse("Unknown"))
                .toList();
        if (states.contains("Discharging")) {
            return HostFinding.warn("Battery", "discharging", "Plug in: on battery, the processor is often held back.");
        }
        if (files.read("proc/stat").isEmpty()
                || (!states.isEmpty() && states.stream().allMatch("Unknown"::equals))) {
            return HostFinding.unknown("Battery", "not known", "If this is a laptop, plug it in.");
        }
        return HostFinding.ok("Battery", states.isEmpty() ? "none found" : "plugged in");
    }

    /** Only x86 has a hypervisor flag. Elsewhere, steal time may be the only sign of a virtual machine. */
    private HostFinding virtualisation() {
        String topic = "Virtualisation";
        Optional<Boolean> virtual = files.read("proc/cpuinfo").stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith("flags"))
                .findFirst()
                .map(flags -> (flags + " ").contains(" hypervisor "));
        boolean container = files.read(".dockerenv")
                .or(() -> files.read("run/.containerenv"))
                .isPresent();
        String seen =
                virtual.map(is -> is ? "a virtual machine" : "no hypervisor").orElse("not known")
                        + (container ? ", in a container" : "");
        String advice =
                "Other guests share its caches and memory. Trust paired rounds, and not figures from another day.";
        Optional<String[]> quota = files.read("sys/fs/cgroup/cpu.max")
                .filter(limit -> limit.matches("\\d+ \\d+"))
                .map(limit -> limit.split(" ", -1));
        if (quota.isPresent()) {
            double cores = Double.parseDouble(quota.get()[0]) / Double.parseDouble(quota.get()[1]);
            return HostFinding.warn(
                    topic,
                    seen + ", with a quota of " + Numbers.fixed(cores, 1) + " cores",
                    "A program that uses up the quota is paused. Give it whole cores instead, as with --cpuset-cpus.");
        }
        return virtual.isEmpty()
                ? HostFinding.unknown(topic, seen, "Steal time, if there is any, shows a virtual machine.")
                : virtual.get() ? HostFinding.warn(topic, seen, advice) : HostFinding.ok(topic, seen);
    }
}
