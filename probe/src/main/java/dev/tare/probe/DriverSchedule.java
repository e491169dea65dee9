package dev.tare.probe;

/** Runs a phase's drivers for a frame, and knows when the phase is over. */
final class DriverSchedule {
    private final long duration;
    private final Driver[] drivers;
    private final long[] turns;

    DriverSchedule(Phase phase) {
        duration = phase.nanos;
        drivers = phase.drivers.toArray(Driver[]::new);
        turns = new long[drivers.length];
    }

    /** Returns whether the phase needs another frame: time remains, or this frame did work that must be timed. */
    boolean drive(long elapsed) {
        boolean goesOn = elapsed < duration;
        for (int i = 0; i < drivers.length; i++) {
            Driver driver = drivers[i];
            if (driver.period() == 0) {
                if (elapsed < duration) {
                    driver.step().call(driver.argument(elapsed));
                }
                continue;
            }
            for (long due = Math.min(elapsed, duration) / driver.period(); turns[i] < due; turns[i]++) {
                driver.step().call(0);
                goesOn = true;
            }
        }
        return goesOn;
    }
}
