package dev.tare.process.host;

import dev.tare.core.host.Proc;
import dev.tare.core.model.Environment;
import java.util.Optional;

/** Measures how busy the rest of the machine is from its creation on, by two readings and nothing in between. */
public final class LoadMeter {
    /** The unit of /proc's times, on every architecture that Java runs on. */
    static final double TICKS_PER_SECOND = 100;

    private final long began = System.nanoTime();
    private final Optional<Ticks> first = Ticks.now();

    /** Empty where the system does not tell. */
    public Optional<Environment.Load> read() {
        double ticks = Math.max(1, (System.nanoTime() - began) / 1e9 * TICKS_PER_SECOND);
        return first.flatMap(before -> Ticks.now()
                .map(after -> new Environment.Load(
                        hundredths(Math.max(0, after.others - before.others) / ticks),
                        hundredths((after.stolen - before.stolen) / ticks),
                        after.loadAverage)));
    }

    private static double hundredths(double value) {
        return Math.rint(value * 100) / 100;
    }

    /** The fields are those of proc_stat(5) and proc_pid_stat(5). */
    private record Ticks(long others, long stolen, double loadAverage) {
        static Optional<Ticks> now() {
            return Proc.line("stat", "cpu ")
                    .flatMap(machine -> Proc.line("self/stat", "")
                            .flatMap(self -> Proc.line("loadavg", "").map(load -> {
                                String[] all = machine.split(" ", -1);
                                String[] own = self.substring(self.lastIndexOf(')') + 2)
                                        .split(" ", -1);
                                return new Ticks(
                                        sum(all, 0, 1, 2, 5, 6) - sum(own, 11, 12, 13, 14),
                                        sum(all, 7),
                                        Double.parseDouble(load.substring(0, load.indexOf(' '))));
                            })));
        }

        private static long sum(String[] fields, int... indexes) {
            long sum = 0;
            for (int index : indexes) {
                sum += Long.parseLong(fields[index]);
            }
            return sum;
        }
    }
}
