package dev.tare.core.file;

import dev.tare.core.model.UsageException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** A value in a JSON document, which names its place when it is not what it should be. */
public final class JsonValue {
    private static final int LONGEST_QUOTE = 40;

    /** Stands for a key or an index that is not there, which is not the same as a null. */
    private static final Object MISSING = new Object();

    /** A map, a list, a string, a number, a boolean or null. */
    private final @Nullable Object node;

    private final @Nullable JsonValue parent;

    /** A key or an index. */
    private final Object step;

    /** Lists that count as fields of this object, although they stand elsewhere in the document. */
    private Map<String, List<JsonValue>> added = Map.of();

    private @Nullable List<JsonValue> items;

    private JsonValue(@Nullable Object node, @Nullable JsonValue parent, Object step) {
        this.node = node;
        this.parent = parent;
        this.step = step;
    }

    /** Reads one value. Jackson's databind is not used, since this module runs on users' class paths. */
    public static JsonValue read(JsonParser parser) {
        return new JsonValue(tree(parser.nextToken(), parser), null, "");
    }

    /** For JSON that tare itself has just written. */
    public static JsonValue parse(String json) {
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), json)) {
            return read(parser);
        }
    }

    private static @Nullable Object tree(@Nullable JsonToken first, JsonParser parser) {
        if (first == JsonToken.START_OBJECT) {
            Map<String, @Nullable Object> object = new LinkedHashMap<>();
            for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                object.put(key, tree(parser.nextToken(), parser));
            }
            return object;
        }
        if (first == JsonToken.START_ARRAY) {
            List<@Nullable Object> array = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                array.add(tree(parser.currentToken(), parser));
            }
            return array;
        }
        if (first == null || first == JsonToken.VALUE_NULL) {
            return null;
        }
        return first.isNumeric()
                ? parser.getNumberValue()
                : first.isBoolean() ? parser.getBooleanValue() : parser.getString();
    }

    JsonValue root() {
        return parent == null ? this : parent.root();
    }

    JsonValue with(Map<String, List<JsonValue>> lists) {
        JsonValue more = new JsonValue(node, parent, step);
        more.added = lists;
        return more;
    }

    JsonValue get(String key) {
        JsonValue value = new JsonValue(has(key) ? fields().get(key) : MISSING, this, key);
        value.items = added.get(key);
        return value;
    }

    /** Whether the key is there, even if its value is null. */
    boolean has(String key) {
        return fields().containsKey(key);
    }

    /** False for what is missing or null. */
    boolean exists() {
        return items != null || (node != null && !MISSING.equals(node));
    }

    boolean isBoolean() {
        return node instanceof Boolean;
    }

    /** Labels that other programs wrote may be numbers. */
    String text() {
        if (!exists() || node instanceof Map || node instanceof List) {
            throw isNot("text");
        }
        return String.valueOf(node);
    }

    double number() {
        double number = node instanceof Number given ? given.doubleValue() : Double.NaN;
        if (!Double.isFinite(number)) {
            throw isNot("a number");
        }
        return number;
    }

    long whole() {
        if (!(node instanceof Number number) || number.doubleValue() != (double) number.longValue()) {
            throw isNot("a whole number");
        }
        return number.longValue();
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
        if (exists() && !isBoolean()) {
            throw isNot("true or false");
        }
        return node instanceof Boolean flag && flag;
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
            if (node instanceof String word && constant.name().equalsIgnoreCase(word)) {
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
        if (exists() && !(node instanceof List)) {
            throw isNot("an array");
        }
        return node instanceof List<?> array ? array.size() : 0;
    }

    JsonValue item(int index) {
        return new JsonValue(
                node instanceof List<?> array && index < array.size() ? array.get(index) : MISSING, this, index);
    }

    List<JsonValue> items() {
        return items != null
                ? items
                : IntStream.range(0, size()).mapToObj(this::item).toList();
    }

    <T> List<T> list(Function<JsonValue, T> reading) {
        return items().stream().map(reading).toList();
    }

    double[] numbers() {
        double[] numbers = new double[size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = item(i).number();
        }
        return numbers;
    }

    /** In the document's order; empty when it is missing. */
    <T> Map<String, T> map(Function<JsonValue, T> reading) {
        Map<String, T> values = new LinkedHashMap<>();
        fields().keySet().forEach(key -> values.put(key.toString(), reading.apply(get(key.toString()))));
        return values;
    }

    private Map<?, ?> fields() {
        if (exists() && !(node instanceof Map)) {
            throw isNot("an object");
        }
        return node instanceof Map<?, ?> object ? object : Map.of();
    }

    UsageException isNot(String expected) {
        String found = node instanceof String text ? '"' + text + '"' : String.valueOf(node);
        return problem(
                MISSING.equals(node)
                        ? "is missing"
                        : "is not " + expected + ": "
                                + (found.length() > LONGEST_QUOTE ? found.substring(0, LONGEST_QUOTE) + "..." : found));
    }

    UsageException problem(String what) {
        return new UsageException(place() + " " + what);
    }

    private String place() {
        String above = parent == null ? "" : parent.place();
        return step instanceof Integer ? above + "[" + step + "]" : above + (above.isEmpty() ? "" : ".") + step;
    }
}
