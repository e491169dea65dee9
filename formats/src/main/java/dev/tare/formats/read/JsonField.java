package dev.tare.formats.read;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A value in a JSON document, which names its place when it is not what it should be. */
final class JsonField {
    private static final int LONGEST_QUOTE = 40;

    private final JsonNode node;
    private final @Nullable JsonField parent;
    /** A key or an index. */
    private final Object step;

    private JsonField(JsonNode node, @Nullable JsonField parent, Object step) {
        this.node = node;
        this.parent = parent;
        this.step = step;
    }

    static JsonField root(JsonNode document) {
        return new JsonField(document, null, "");
    }

    JsonField get(String key) {
        if (exists() && !node.isObject()) {
            throw isNot("an object");
        }
        return new JsonField(node.path(key), this, key);
    }

    /** Whether the key is there, even if its value is null. */
    boolean has(String key) {
        return node.has(key);
    }

    /** False for what is missing or null. */
    boolean exists() {
        return !node.isMissingNode() && !node.isNull();
    }

    <T> @Nullable T ifPresent(Function<JsonField, T> reading) {
        return exists() ? reading.apply(this) : null;
    }

    <T> T or(T otherwise, Function<JsonField, T> reading) {
        return exists() ? reading.apply(this) : otherwise;
    }

    /** Labels that other programs wrote may be numbers. */
    String text() {
        if (!exists() || node.isContainer()) {
            throw isNot("text");
        }
        return JsonDocument.text(node);
    }

    double number() {
        double number = JsonDocument.number(node);
        if (!Double.isFinite(number)) {
            throw isNot("a number");
        }
        return number;
    }

    long whole() {
        if (!node.isNumber() || !node.canConvertToLong()) {
            throw isNot("a whole number");
        }
        return node.longValue();
    }

    int integer() {
        return within(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    int within(int least, int most) {
        long whole = whole();
        if (whole < least || whole > most) {
            throw isNot("a whole number from " + least + " to " + most);
        }
        return (int) whole;
    }

    /** False when it is missing. */
    boolean isTrue() {
        if (exists() && !node.isBoolean()) {
            throw isNot("true or false");
        }
        return exists() && node.booleanValue();
    }

    Instant instant() {
        try {
            return Instant.parse(text());
        } catch (DateTimeParseException e) {
            throw isNot("a time such as 2030-01-31T12:00:00Z");
        }
    }

    <E extends Enum<E>> E oneOf(E[] constants) {
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(JsonDocument.text(node))) {
                return constant;
            }
        }
        throw isNot("one of "
                + Stream.of(constants)
                        .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                        .toList());
    }

    /** The length of an array; 0 when it is missing. */
    int size() {
        if (exists() && !node.isArray()) {
            throw isNot("an array");
        }
        return node.size();
    }

    JsonField item(int index) {
        return new JsonField(node.path(index), this, index);
    }

    <T> List<T> list(Function<JsonField, T> reading) {
        List<T> items = new ArrayList<>(size());
        for (int i = 0; i < node.size(); i++) {
            items.add(reading.apply(item(i)));
        }
        return items;
    }

    double[] numbers() {
        double[] numbers = new double[size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = item(i).number();
        }
        return numbers;
    }

    /** In the document's order; empty when it is missing. */
    <T> Map<String, T> map(Function<JsonField, T> reading) {
        if (exists() && !node.isObject()) {
            throw isNot("an object");
        }
        Map<String, T> values = new LinkedHashMap<>();
        node.properties().forEach(property -> values.put(property.getKey(), reading.apply(get(property.getKey()))));
        return values;
    }

    MalformedFileException isNot(String expected) {
        String found = node.toString();
        return problem(
                node.isMissingNode()
                        ? "is missing"
                        : "is not " + expected + ": "
                                + (found.length() > LONGEST_QUOTE ? found.substring(0, LONGEST_QUOTE) + "..." : found));
    }

    MalformedFileException problem(String what) {
        return new MalformedFileException(place() + " " + what);
    }

    private String place() {
        String above = parent == null ? "" : parent.place();
        return step instanceof Integer ? above + "[" + step + "]" : above + (above.isEmpty() ? "" : ".") + step;
    }
}
