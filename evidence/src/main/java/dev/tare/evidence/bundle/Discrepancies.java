package dev.tare.evidence.bundle;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Where a result file differs from the one that its own samples give. */
final class Discrepancies {
    /** Logarithms may differ in their last bits from one processor to another. */
    private static final double TOLERANCE = 1e-12;

    /** A private word can happen to be one of the judge's own, and has then been replaced by such a mark. */
    private static final Pattern HIDDEN = Pattern.compile("\\$\\w+|<user>|<host>");

    private static final int LONGEST_QUOTE = 100;

    private final List<String> found = new ArrayList<>();

    private Discrepancies() {}

    /** A key that the stored file lacks is no discrepancy, since later releases write more of them. */
    static List<String> between(JsonNode stored, JsonNode recomputed) {
        Discrepancies discrepancies = new Discrepancies();
        discrepancies.compare("", stored, recomputed);
        return discrepancies.found;
    }

    private void compare(String place, JsonNode stored, JsonNode recomputed) {
        if (stored.isObject() && recomputed.isObject()) {
            for (String key : stored.propertyNames()) {
                compare(place.isEmpty() ? key : place + "." + key, stored.path(key), recomputed.path(key));
            }
        } else if (stored.isArray() && recomputed.isArray() && stored.size() == recomputed.size()) {
            for (int i = 0; i < stored.size(); i++) {
                if (stored.get(i).isContainer() || !stored.get(i).equals(recomputed.get(i))) {
                    compare(place + "[" + i + "]", stored.get(i), recomputed.get(i));
                }
            }
        } else if (!agree(stored, recomputed)) {
            found.add(place + " is " + quote(stored) + ", but should be " + quote(recomputed));
        }
    }

    private static boolean agree(JsonNode stored, JsonNode recomputed) {
        if (stored.isNumber() && recomputed.isNumber()) {
            double expected = recomputed.numberValue().doubleValue();
            return Math.abs(stored.numberValue().doubleValue() - expected) <= TOLERANCE * Math.abs(expected);
        }
        if (stored.isString() && recomputed.isString() && !stored.equals(recomputed)) {
            return recomputed
                    .stringValue()
                    .matches(HIDDEN.splitAsStream(stored.stringValue() + "\0")
                            .map(part -> Pattern.quote(part.replace("\0", "")))
                            .collect(joining("\\S+")));
        }
        return stored.equals(recomputed) || (stored.isNull() && recomputed.isMissingNode());
    }

    private static String quote(JsonNode node) {
        String text = node.isMissingNode() ? "absent" : node.isArray() ? "a list of " + node.size() : node.toString();
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    }
}
