package dev.tare.examples.chat;

import java.util.List;
import java.util.stream.IntStream;

/** The same conversation in every run. */
final class Fixture {
    static final String NAME = "160 messages, 100 shown";

    private static final List<String> TOPICS =
            List.of("the importer", "the search index", "the nightly export", "the image cache", "the job queue");

    private Fixture() {}

    static List<Message> messages() {
        return IntStream.range(0, 160)
                .mapToObj(id -> new Message(id, id % 2 == 0, id % 2 == 0 ? question(id / 2) : answer(id / 2)))
                .toList();
    }

    static Room.Activity activity(int step) {
        return new Room.Activity(step % 7, 1 + step % 4, step * 13 % 100);
    }

    private static String question(int turn) {
        return "Why does %s slow down once count < limit && retries > %s? *Stars* and <b>tags</b> here are literal."
                .formatted(topic(turn), turn);
    }

    private static String answer(int turn) {
        String steps = String.join(
                "",
                IntStream.rangeClosed(1, 2 + turn % 4)
                        .mapToObj(step ->
                                "<li>Time <code>stage%s()</code> on its own, and note the <em>slowest</em> batch.</li>"
                                        .formatted(step))
                        .toList());
        return """
                <p>Most of the time in <strong>%s</strong> goes into reading the same records again. Each retry starts \
                from the first batch, so the work grows with the <em>square</em> of the input.</p>
                <ul>%s</ul>
                <pre>for (Batch batch : pending.after(checkpoint)) {
                    checkpoint = apply(batch, %s);
                }</pre>
                <p>The <a href="https://example.com/notes/%s">notes on checkpoints</a> say what to keep when a batch \
                fails halfway.%s</p>
                """.formatted(
                topic(turn), steps, turn, turn, " Measure again before changing anything else.".repeat(turn % 3));
    }

    private static String topic(int turn) {
        return TOPICS.get(turn % TOPICS.size());
    }
}
