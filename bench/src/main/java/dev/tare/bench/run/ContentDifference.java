package dev.tare.bench.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Says where two contents first differ, as the end of a sentence: {@code " at edits[2].start: expected 4, got 5"}. */
final class ContentDifference {
    private static final int LAST_STEPS = 8;

    /** A composite value whose parts are being compared. */
    private static final class Level {
        final CompositeHeader expected;
        final CompositeHeader actual;
        final int token;
        int part = -1;

        Level(CompositeHeader expected, CompositeHeader actual, int token) {
            this.token = token;
            this.expected = expected;
            this.actual = actual;
        }
    }

    private final List<Level> levels = new ArrayList<>();
    private final List<Object> expected;
    private final List<Object> actual;

    private ContentDifference(ContentSnapshot expected, ContentSnapshot actual) {
        this.expected = expected.tokens();
        this.actual = actual.tokens();
    }

    static Optional<String> between(ContentSnapshot expected, ContentSnapshot actual) {
        return expected.equals(actual)
                ? Optional.empty()
                : Optional.of(new ContentDifference(expected, actual).first());
    }

    private String first() {
        for (int index = 0; ; index++) {
            Object wanted = expected.get(index);
            Object found = actual.get(index);
            if (wanted instanceof CompositeHeader left
                    && found instanceof CompositeHeader right
                    && left.type().equals(right.type())) {
                levels.add(new Level(left, right, index));
            } else if (!wanted.equals(found)) {
                return ofTokens(wanted, found);
            }
            // Lists of unequal length are compared as far as both go, since the first wrong element says more.
            for (Level level = innermost();
                    ++level.part == Math.min(level.expected.size(), level.actual.size());
                    level = innermost()) {
                levels.remove(levels.size() - 1);
                if (level.expected.size() != level.actual.size()) {
                    return at("", "size " + level.expected.size(), "size " + level.actual.size());
                }
            }
        }
    }

    private Level innermost() {
        return levels.get(levels.size() - 1);
    }

    private String ofTokens(Object wanted, Object found) {
        if (wanted instanceof String left && found instanceof String right) {
            int index = Arrays.mismatch(left.toCharArray(), right.toCharArray());
            return at((levels.isEmpty() ? "" : ", ") + "char " + index, from(left, index), from(right, index))
                    + lengths(left.length(), right.length());
        }
        if (wanted instanceof PrimitiveArray left
                && found instanceof PrimitiveArray right
                && left.type.equals(right.type)) {
            int index = left.mismatch(right);
            return at("[" + index + "]", element(left, index), element(right, index))
                    + lengths(left.length(), right.length());
        }
        return show(wanted).equals(show(found))
                ? at("", typeOf(wanted) + " " + show(wanted), typeOf(found) + " " + show(found))
                : at("", show(wanted), show(found));
    }

    private String at(String within, String wanted, String found) {
        int skipped = Math.max(0, levels.size() - LAST_STEPS);
        StringBuilder steps = new StringBuilder();
        levels.subList(skipped, levels.size()).forEach(level -> steps.append(step(level)));
        String path = (skipped > 0 ? "..." : "") + steps.toString().replaceFirst("^\\.", "") + within;
        return (path.isEmpty() ? "" : " at " + path) + ": expected " + wanted + ", got " + found;
    }

    /** The path to a map's value shows its key. */
    private String step(Level level) {
        boolean underKey = level.expected.type().equals(CompositeHeader.ENTRY) && level.part == 1;
        return level.expected.step(level.part) + (underKey ? "(" + show(expected.get(level.token + 1)) + ")" : "");
    }

    private static String from(String text, int index) {
        return index < text.length() ? Excerpts.excerpt(text, index) : "the end";
    }

    private static String element(PrimitiveArray array, int index) {
        return index < array.length() ? show(array.element(index)) : "the end";
    }

    private static String lengths(int wanted, int found) {
        return wanted == found ? "" : " (length " + found + " instead of " + wanted + ")";
    }

    private static String typeOf(Object token) {
        return token instanceof LeafValues.TextValue leaf
                ? leaf.type()
                : token.getClass().getSimpleName();
    }

    private static String show(Object token) {
        if (token instanceof String || token instanceof Character) {
            return Excerpts.excerpt(token.toString(), 0);
        }
        if (token instanceof CompositeHeader shape) {
            return shape.type();
        }
        if (token instanceof PrimitiveArray packed) {
            return packed.type + "[" + packed.length() + "]";
        }
        return token instanceof LeafValues.TextValue leaf ? Excerpts.shortened(leaf.text()) : token.toString();
    }
}
