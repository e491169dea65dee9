package dev.tare.examples.chat;

import java.util.List;
import java.util.stream.Stream;

/** The state of a conversation, and its reducer. */
record Room(List<Message> messages, boolean thinking, Activity activity) {
    static final Room EMPTY = new Room(List.of(), false, new Activity(0, 0, 0));
    static final int SHOWN = 100;

    sealed interface Event {}

    record Posted(Message message) implements Event {}

    record Thinking(boolean on) implements Event {}

    record Activity(int queued, int workers, int percent) implements Event {}

    Room reduce(Event event) {
        if (event instanceof Posted posted) {
            return new Room(
                    Stream.concat(messages.stream(), Stream.of(posted.message()))
                            .toList(),
                    thinking,
                    activity);
        }
        return event instanceof Thinking change
                ? new Room(messages, change.on(), activity)
                : new Room(messages, thinking, (Activity) event);
    }

    List<Message> shown() {
        return messages.subList(Math.max(0, messages.size() - SHOWN), messages.size());
    }
}
