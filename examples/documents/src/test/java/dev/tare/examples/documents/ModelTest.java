package dev.tare.examples.documents;

import static dev.tare.examples.documents.model.Direction.BACKWARD;
import static dev.tare.examples.documents.model.Direction.FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tare.examples.documents.model.Cursor;
import dev.tare.examples.documents.model.Direction;
import dev.tare.examples.documents.model.Document;
import dev.tare.examples.documents.model.Document.Item;
import dev.tare.examples.documents.model.Node;
import dev.tare.examples.documents.model.Node.Role;
import dev.tare.examples.documents.model.Peer;
import dev.tare.examples.documents.model.Speech;
import dev.tare.examples.documents.model.Worker;
import dev.tare.examples.documents.model.Worker.Move;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModelTest {
    private final Document page = Page.of(100);

    @Test
    void aSnapshotHoldsEveryNodeAndBelongsToItsCaller() {
        page.snapshot().clear();
        List<Item> items = page.snapshot();
        assertThat(items)
                .hasSize(106)
                .filteredOn(item -> item.role() == Role.HEADING)
                .hasSize(5);
        assertThat(items.subList(0, 4))
                .containsExactly(
                        new Item(-1, Role.DOCUMENT, "", 0, 0),
                        new Item(-2, Role.SECTION, "", 1, 0),
                        new Item(0, Role.HEADING, "🌍 Café 世界 0", 2, 0),
                        new Item(1, Role.TEXT, "🌍 Café 世界 1", 2, 12));
    }

    @Test
    void aLineJoinsTheTwoObjectsOfARow() {
        assertThat(page.line(43)).isEqualTo("🌍 Café 世界 42 🌍 Café 世界 43");
    }

    @Test
    void headingsWrapInBothDirections() {
        Cursor cursor = new Cursor(page, 65);
        assertThat(Stream.of(FORWARD, FORWARD, BACKWARD, BACKWARD).map(cursor::moveByHeading))
                .containsExactly(80, 0, 80, 60);
    }

    @Test
    void theCaretMovesByWholeCharactersAndStopsAtTheEnds() {
        Cursor cursor = new Cursor(new Document(Node.content(7, Role.TEXT, "🌍e\u0301", 0)), 7);
        Stream<Direction> moves = Stream.of(BACKWARD, FORWARD, FORWARD, FORWARD, BACKWARD);
        assertThat(moves.map(cursor::moveByCharacter)).containsExactly(0, 2, 4, 4, 2);
        assertThat(cursor.moveByHeading(FORWARD)).as("no heading to go to").isEqualTo(7);
    }

    @Test
    void theWorkerFollowsAndPlacesTheFocus() throws Exception {
        var browser = new DocumentBenchmarks.Browser();
        try (Worker worker = new Worker(page, browser)) {
            worker.moveByHeading(FORWARD);
            browser.place(77);
            worker.moveByHeading(BACKWARD);
            assertThat(browser.focus()).isEqualTo(60);
            assertThat(worker.diagnostics()).containsExactly(new Move(0, 20), new Move(77, 60));
        }
    }

    @Test
    void speechLosesOnlyWhatCannotBeSpoken() {
        assertThat(Speech.normalize(" wait...\n\nwhat?!?!  e\u0301\u200b -----"))
                .isEqualTo("wait... what?!?! é ---");
    }

    @Test
    void aPeerRepliesAndEndsWhenClosed() throws Exception {
        try (Peer peer = new Peer("one")) {
            assertThat(peer.send("speak 世界")).isEqualTo("one did speak 世界");
            assertThat(ProcessHandle.current().children()).hasSize(1);
        }
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void aWrongResultFails() {
        assertThatIllegalStateException().isThrownBy(() -> Check.same(1, 2)).withMessage("expected 1, got 2");
        assertThatIllegalStateException().isThrownBy(() -> Check.same("a", "b")).withMessage("expected a, got b");
    }
}
