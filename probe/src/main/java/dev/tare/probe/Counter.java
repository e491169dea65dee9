package dev.tare.probe;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;

/**
 * A count of work done, for a static field of the code under test. It is off, at the cost of one read, except while a
 * scenario that {@linkplain Scenario#counter(Counter) asks for it} runs. Thread-safe.
 */
public final class Counter {
    final String name;
    private final AtomicInteger readers = new AtomicInteger();
    private final LongAdder count = new LongAdder();

    private Counter(String name) {
        this.name = Preconditions.name("a counter", name);
    }

    public static Counter named(String name) {
        return new Counter(name);
    }

    public void increment() {
        add(1);
    }

    public void add(long amount) {
        if (readers.get() > 0) {
            count.add(amount);
        }
    }

    void turnOn() {
        readers.incrementAndGet();
    }

    void turnOff() {
        readers.decrementAndGet();
    }

    long read() {
        return count.sum();
    }
}
