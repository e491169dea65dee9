package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/**
 * One JSON value in a text, or what is wrong with it.
 *
 * @param line where it starts
 * @param isPlausible false if it broke before its first key, as a brace in a compiler's message does
 */
record JsonDocument(
        JsonNode root, int line, @Nullable MalformedFileException problem, boolean isCutOff, boolean isPlausible) {
    private static final int DEEPEST = 100;

    /** Google Benchmark and Python write bare NaN and Infinity. */
    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .build())
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /**
     * A text from its current line on. A byte that is not UTF-8 becomes U+FFFD, as in every other format, whereas
     * Jackson's own decoder would refuse the whole file.
     */
    private static final class RestOfText extends InputStreamReader {
        /** Whether the parser has asked for more than there is, which tells a truncated document from a broken one. */
        boolean isExhausted;

        RestOfText(LineCursor text) {
            super(new ByteArrayInputStream(text.bytes, text.start, text.bytes.length - text.start), UTF_8);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            isExhausted |= count < 0;
            return count;
        }
    }

    /** Parses a value that starts on the current line, and leaves the cursor on the last line that was read. */
    static JsonDocument at(LineCursor text) {
        int line = text.number;
        RestOfText rest = new RestOfText(text);
        try (JsonParser parser = MAPPER.createParser(rest)) {
            try {
                JsonNode root = MAPPER.readTree(parser);
                skip(text, parser.currentLocation().getLineNr() - 1);
                return new JsonDocument(requireNonNullElse(root, MissingNode.getInstance()), line, null, false, true);
            } catch (JacksonException e) {
                TokenStreamLocation where = parser.currentLocation();
                skip(text, where.getLineNr() - 2); // the faulty line may start another result
                String message = String.valueOf(e.getOriginalMessage());
                String cause = rest.isExhausted
                        ? "the JSON stops early, as if the file were truncated"
                        : e instanceof StreamConstraintsException
                                ? "the JSON is nested deeper than " + DEEPEST
                                        + " levels, or has a value that is too long"
                                : "the JSON is broken at column " + where.getColumnNr() + ": "
                                        + message.replaceFirst("(?s)[:('].*", "")
                                                .strip();
                MalformedFileException problem = MalformedFileException.atLine(line + where.getLineNr() - 1, cause);
                boolean isPlausible = parser.streamReadContext().getNestingDepth() > 1
                        || parser.streamReadContext().currentName() != null;
                return new JsonDocument(
                        MissingNode.getInstance(), line, problem, rest.isExhausted, isPlausible || rest.isExhausted);
            }
        }
    }

    /** The JSON value that a line starts with, or a missing node if there is none. */
    static JsonNode of(String line) {
        try {
            return MAPPER.readTree(line);
        } catch (JacksonException notJson) {
            return MissingNode.getInstance();
        }
    }

    static JsonNode read(Path file) throws IOException {
        try {
            return read(Files.readAllBytes(file));
        } catch (MalformedFileException e) {
            throw new MalformedFileException(file + ": " + e.getMessage());
        }
    }

    static JsonNode read(byte[] bytes) throws IOException {
        LineCursor text = LineCursor.decode(bytes);
        if (!text.nextLine()) {
            throw new MalformedFileException("it is empty");
        }
        JsonDocument document = at(text);
        if (document.problem != null) {
            throw document.problem;
        }
        while (text.nextLine()) {
            if (text.line().startsWith("{")) {
                throw MalformedFileException.atLine(
                        text.number, "a second document begins, as if it had been appended");
            }
        }
        return document.root;
    }

    /** NaN for anything but a number. */
    static double number(JsonNode node) {
        return node.isNumber() ? node.numberValue().doubleValue() : Double.NaN;
    }

    /** Empty for what is missing or null. */
    static String text(JsonNode node) {
        return node.isString() ? node.stringValue() : node.isMissingNode() || node.isNull() ? "" : node.toString();
    }

    /** The text of a field that must be there. */
    static String required(JsonNode object, String field) {
        String text = text(object.path(field));
        if (text.isEmpty()) {
            throw new MalformedFileException("a benchmark has no \"" + field + "\"");
        }
        return text;
    }

    /** A value that must be a number, or the name of a non-number as JMH writes it. */
    static double sample(JsonNode node, String benchmark) {
        if (!node.isNumber() && !Set.of("NaN", "+INF", "-INF").contains(text(node))) {
            throw new MalformedFileException(benchmark + " has a sample that is not a number");
        }
        return number(node);
    }

    static double[] samples(JsonNode array, String benchmark) {
        return array.valueStream().mapToDouble(node -> sample(node, benchmark)).toArray();
    }

    static Map<String, String> texts(JsonNode object) {
        Map<String, String> texts = new LinkedHashMap<>();
        object.forEachEntry((key, value) -> texts.put(key, text(value)));
        return texts;
    }

    private static void skip(LineCursor text, int lines) {
        for (int i = 0; i < lines; i++) {
            text.nextLine();
        }
    }
}
