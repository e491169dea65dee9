package dev.tare.jvm.forks;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs untimed work for several forks at once. */
public final class UntimedTasks {
    public static final int CORES = Runtime.getRuntime().availableProcessors();

    private UntimedTasks() {}

    public static <T> void forEach(List<T> items, int atOnce, Consumer<T> work) {
        map(items, atOnce, item -> {
            work.accept(item);
            return item;
        });
    }

    /** Waits for every task, even when one throws. */
    static <T, R> List<R> map(List<T> items, int atOnce, Function<T, R> work) {
        List<CompletableFuture<R>> results;
        try (ExecutorService threads = Executors.newFixedThreadPool(Math.max(1, atOnce))) {
            results = items.stream()
                    .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), threads))
                    .toList();
        }
        try {
            return results.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
