package dev.tare.examples.documents.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Navigates on a thread of its own: it follows the browser's focus, moves, keeps a note, and places the focus. */
public final class Worker implements AutoCloseable {
    private static final int NOTES_KEPT = 32;

    /** The browser's side. It is called on the worker's thread. */
    public interface Provider {
        int focus();

        void place(int id);
    }

    public record Move(int from, int to) {}

    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final Deque<Move> diagnostics = new ArrayDeque<>();
    private final Provider provider;
    private final Cursor cursor;

    public Worker(Document document, Provider provider) {
        this.provider = provider;
        cursor = new Cursor(document, provider.focus());
    }

    /** Waits until the focus has been placed, and returns the heading that has it. */
    public int moveByHeading(Direction direction) throws InterruptedException, ExecutionException {
        return thread.submit(() -> move(direction)).get();
    }

    private int move(Direction direction) {
        int from = provider.focus();
        cursor.moveTo(from);
        int to = cursor.moveByHeading(direction);
        if (diagnostics.size() == NOTES_KEPT) {
            diagnostics.removeFirst();
        }
        diagnostics.addLast(new Move(from, to));
        provider.place(to);
        return to;
    }

    /** The latest moves, oldest first. */
    public List<Move> diagnostics() throws InterruptedException, ExecutionException {
        return thread.submit(() -> List.copyOf(diagnostics)).get();
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
