package dev.tare.examples.chat;

import dev.tare.probe.Counter;
import java.util.function.Consumer;
import javax.swing.Timer;

/** Reduces events at once, and publishes the room at most every 100 ms. For the event thread only. */
final class Store {
    static final Counter PUBLICATIONS = Counter.named("publications");

    private final Timer batch = new Timer(100, due -> publish());
    private Consumer<Room> subscriber = published -> {};
    private Room room = Room.EMPTY;

    void subscribe(Consumer<Room> view) {
        subscriber = view;
    }

    void dispatch(Room.Event event) {
        room = room.reduce(event);
        batch.start();
    }

    void post(String text) {
        dispatch(new Room.Posted(new Message(room.messages().size(), true, text)));
    }

    void publish() {
        batch.stop();
        PUBLICATIONS.increment();
        subscriber.accept(room);
    }
}
