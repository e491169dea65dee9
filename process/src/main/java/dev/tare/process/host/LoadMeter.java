package dev.tare.process.host;

import dev.tare.core.host.Proc;
import dev.tare.core.model.Environment;
import java.util.Optional;

/** Measures how busy the rest of the machine is, from one reading at its creation and one at the end. */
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
            Optional<String> machine = Proc.line("stat", "cpu ");
            Optional<String> self = Proc.line("self/stat", "");
            Optional<String> load = Proc.line("loadavg", "");
            if (machine.isEmpty() || self.isEmpty() || load.isEmpty()) {
                return Optional.empty();
            }
            String[] all = machine.get().split(" ", -1);
            String[] own = self.get().substring(self.get().lastIndexOf(')') + 2).split(" ", -1);
            long others = sum(all, 0, 1, 2, 5, 6) - sum(own, 11, 12, 13, 14);
            return Optional.of(
                    new Ticks(others, sum(all, 7), Double.parseDouble(load.get().split(" ", -1)[0])));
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
