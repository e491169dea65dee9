package dev.tare.examples.textedit.engine;

/** The engine's documented failures. No output exists when one is thrown. */
public abstract sealed class Rejected extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Rejected(String message) {
        super(message);
    }

    public static final class OutOfRange extends Rejected {
        private static final long serialVersionUID = 1;

        OutOfRange(Object place) {
            super(place + " is not within the text");
        }
    }

    public static final class SplitScalar extends Rejected {
        private static final long serialVersionUID = 1;

        SplitScalar(Object place) {
            super(place + " is inside a character");
        }
    }

    public static final class Overlap extends Rejected {
        private static final long serialVersionUID = 1;

        Overlap(Edit first, Edit second) {
            super(second + " starts inside " + first);
        }
    }

    public static final class Unproven extends Rejected {
        private static final long serialVersionUID = 1;

        Unproven(ExactEdit edit, String why) {
            super(edit + " " + why);
        }
    }

    public static final class TooLarge extends Rejected {
        private static final long serialVersionUID = 1;

        TooLarge(long length, int limit) {
            super("the output would have " + length + " units, and the limit is " + limit);
        }
    }
}
