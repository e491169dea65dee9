package dev.tare.html;

import java.util.List;

/**
 * Tables and charts on one subject, which fold into one line where there are many.
 *
 * @param brief what shows beside the title
 * @param facts what its benchmarks say of themselves
 */
record Card(String title, String brief, List<Sheet> sheets, List<Chart> charts, List<Facts> facts) {
    /** The cards after so many fold into one line together. */
    static final int MOST_LISTED = 20;

    private static final int MOST_ALL_OPEN = 4;
    private static final int OPEN_OF_MANY = 2;

    /** A folded card's charts are drawn only once it is opened, which keeps a large page quick. */
    static boolean isOpen(int index, int count) {
        return count <= MOST_ALL_OPEN || index < OPEN_OF_MANY;
    }
}
