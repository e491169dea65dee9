package dev.tare.core.file;

import dev.tare.core.model.UsageException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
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
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A value in a JSON document, which names its place when it is not what it should be. */
public final class JsonValue {
    private static final int LONGEST_QUOTE = 40;

    private final JsonNode node;
    private final @Nullable JsonValue parent;

    /** A key or an index. */
    private final Object step;

    /** Lists that count as fields of this object, although they stand elsewhere in the document. */
    private Map<String, List<JsonValue>> added = Map.of();

    private @Nullable List<JsonValue> items;

    private JsonValue(JsonNode node, @Nullable JsonValue parent, Object step) {
        this.node = node;
        this.parent = parent;
        this.step = step;
    }

    /** Only reading needs Jackson's databind, so a module that reads must depend on it. */
    public static JsonValue of(JsonNode document) {
        return new JsonValue(document, null, "");
    }

    /**
     * For JSON that tare itself has just written. This runs on users' class paths, where Jackson's mapper would fail on the
     * older jackson-annotations that a project with Jackson 2 has.
     */
    public static JsonValue parse(String json) {
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), json)) {
            return of(tree(parser.nextToken(), parser));
        }
    }

    private static JsonNode tree(@Nullable JsonToken first, JsonParser parser) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (first == null) {
            return nodes.missingNode();
        }
        return switch (first) {
            case START_OBJECT -> {
                ObjectNode object = nodes.objectNode();
                for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                    object.set(key, tree(parser.nextToken(), parser));
                }
                yield object;
            }
            case START_ARRAY -> {
                ArrayNode array = nodes.arrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(tree(parser.currentToken(), parser));
                }
                yield array;
            }
            case VALUE_STRING -> nodes.stringNode(parser.getString());
            case VALUE_NUMBER_INT -> nodes.numberNode(parser.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> nodes.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(parser.getBooleanValue());
            default -> nodes.nullNode();
        };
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
        if (exists() && !node.isObject()) {
            throw isNot("an object");
        }
        JsonValue value = new JsonValue(node.path(key), this, key);
        value.items = added.get(key);
        return value;
    }

    /** Whether the key is there, even if its value is null. */
    boolean has(String key) {
        return node.has(key);
    }

    /** False for what is missing or null. */
    boolean exists() {
        return items != null || (!node.isMissingNode() && !node.isNull());
    }

    boolean isBoolean() {
        return node.isBoolean();
    }

    /** Labels that other programs wrote may be numbers. */
    String text() {
        if (!exists() || node.isContainer()) {
            throw isNot("text");
        }
        return node.asString();
    }

    double number() {
        double number = node.isNumber() ? node.numberValue().doubleValue() : Double.NaN;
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
            if (node.isString() && constant.name().equalsIgnoreCase(node.stringValue())) {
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

    JsonValue item(int index) {
        return new JsonValue(node.path(index), this, index);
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
        if (exists() && !node.isObject()) {
            throw isNot("an object");
        }
        Map<String, T> values = new LinkedHashMap<>();
        node.properties().forEach(property -> values.put(property.getKey(), reading.apply(get(property.getKey()))));
        return values;
    }

    UsageException isNot(String expected) {
        String found = node.toString();
        return problem(
                node.isMissingNode()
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
