package dev.tare.html.chart;

import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import java.util.List;

/** The cards of one result in one section. */
public record CardList(List<Card> cards) implements Block.Graphic {
    /** The cards after so many fold into one line together. */
    static final int MOST_LISTED = 20;

    private static final int MOST_ALL_OPEN = 4;
    private static final int OPEN_OF_MANY = 2;

    /** An empty document if there are no cards. */
    static Block of(List<Card> cards) {
        return cards.isEmpty() ? Document.EMPTY : new CardList(cards);
    }

    /** A folded card's charts are drawn only once it is opened, which keeps a large page quick. */
    boolean isOpen(int index) {
        return cards.size() <= MOST_ALL_OPEN || index < OPEN_OF_MANY;
    }
}
