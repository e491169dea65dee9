package dev.tare.process.host;

import dev.tare.core.model.Environment;
import dev.tare.core.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what else uses the processors after this object is created. It reads no process's arguments or environment. */
public final class OtherProcesses {
    private static final double NOTABLE_CORES = 0.25;
    private static final double NOTABLE_PROCESS = 0.05;
    private static final double NOTABLE_STEAL = 0.02;
    private static final int MOST_NAMED = 3;

    /** The start time is included, since the system reuses process ids. */
    private record ProcessId(String pid, String started) {}

    private record CpuTime(String name, long ticks) {}

    private final SystemFiles files;
    private final Map<ProcessId, CpuTime> before;

    public OtherProcesses(SystemFiles files) {
        this.files = files;
        this.before = processes();
    }

    /** The load must have been measured over the same period, which took the given number of seconds. */
    public List<HostFinding> findings(Environment.@Nullable Load load, int cores, double seconds) {
        if (load == null) {
            return List.of(HostFinding.unknown(
                    "Load", "not known on this system", "Close other programs, and pause indexing and backups."));
        }
        String used = "other work used " + Numbers.fixed(load.otherCores(), 2) + " of " + Numbers.count(cores, "core")
                + "; load average " + Numbers.fixed(load.loadAverage(), 2);
        List<String> busiest = busiest(seconds);
        String names = busiest.isEmpty() ? "none that can be seen from here" : String.join(", ", busiest);
        String stolen = Numbers.fixed(load.stolenCores(), 2) + " cores went to other virtual machines";
        boolean busy = load.otherCores() >= NOTABLE_CORES;
        return List.of(
                busy
                        ? HostFinding.warn(
                                "Load", used, "Wait for it to end. Other work does not bias a verdict, but slows it.")
                        : HostFinding.ok("Load", used),
                busy && !busiest.isEmpty()
                        ? HostFinding.warn("Busiest", names, "Close or pause these while you measure.")
                        : HostFinding.ok("Busiest", names),
                load.stolenCores() >= NOTABLE_STEAL
                        ? HostFinding.warn("Steal time", stolen, "Use an instance with dedicated cores, or try later.")
                        : HostFinding.ok("Steal time", stolen));
    }

    private List<String> busiest(double seconds) {
        record CpuShare(String label, double cores) {}
        List<CpuShare> shares = new ArrayList<>();
        processes().forEach((id, now) -> {
            CpuTime earlier = before.getOrDefault(id, new CpuTime("", 0));
            shares.add(new CpuShare(
                    now.name() + " (pid " + id.pid() + ")",
                    (now.ticks() - earlier.ticks()) / LoadMeter.TICKS_PER_SECOND / seconds));
        });
        return shares.stream()
                .filter(share -> share.cores() >= NOTABLE_PROCESS)
                .sorted(Comparator.comparingDouble(CpuShare::cores).reversed())
                .limit(MOST_NAMED)
                .map(share -> share.label() + " " + Numbers.fixed(100 * share.cores(), 0) + "%")
                .toList();
    }

    /** The fields are those of proc_pid_stat(5). */
    private Map<ProcessId, CpuTime> processes() {
        Map<ProcessId, CpuTime> processes = new HashMap<>();
        String own = String.valueOf(ProcessHandle.current().pid());
        for (String folder : files.list("proc", "[0-9]*")) {
            String pid = folder.substring("proc/".length());
            String stat = files.read(folder + "/stat").orElse("");
            int close = stat.lastIndexOf(')');
            if (close > 0 && !pid.equals(own)) {
                String[] fields = stat.substring(close + 2).split(" ", -1);
                // Some programs, such as npm, put their arguments into their name.
                String name = stat.substring(stat.indexOf('(') + 1, close).split("\\s", 2)[0];
                processes.put(
                        new ProcessId(pid, fields[19]),
                        new CpuTime(name, Long.parseLong(fields[11]) + Long.parseLong(fields[12])));
            }
        }
        return processes;
    }
}
