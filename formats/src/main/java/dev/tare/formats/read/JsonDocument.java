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
import tools.jackson.core.exc.UnexpectedEndOfInputException;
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
 */
record JsonDocument(JsonNode root, int line, @Nullable MalformedFileException problem, boolean isCutOff) {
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

    /** Reads from the start of the current line, and leaves the text at the last line that was read. */
    static JsonDocument at(LineCursor text) {
        int line = text.number;
        int start = text.start;
        // Through a Reader, so that a name in a legacy encoding costs one letter and not the file.
        try (JsonParser parser = MAPPER.createParser(
                new InputStreamReader(new ByteArrayInputStream(text.bytes, start, text.bytes.length - start), UTF_8))) {
            try {
                JsonNode root = MAPPER.readTree(parser);
                skip(text, parser.currentLocation().getLineNr() - 1);
                return new JsonDocument(requireNonNullElse(root, MissingNode.getInstance()), line, null, false);
            } catch (JacksonException e) {
                TokenStreamLocation where = parser.currentLocation();
                skip(text, where.getLineNr() - 2); // the line that broke it may be a result of another kind
                String message = String.valueOf(e.getOriginalMessage());
                boolean cutOff = e instanceof UnexpectedEndOfInputException || message.contains("end-of-input");
                String cause = cutOff
                        ? "the JSON stops early, as if the file were truncated"
                        : e instanceof StreamConstraintsException
                                ? "the JSON is nested deeper than " + DEEPEST
                                        + " levels, or has a value that is too long"
                                : "the JSON is broken at column " + where.getColumnNr() + ": "
                                        + message.replaceFirst("(?s)[:(].*", "").strip();
                return new JsonDocument(
                        MissingNode.getInstance(),
                        line,
                        MalformedFileException.atLine(line + where.getLineNr() - 1, cause),
                        cutOff);
            }
        }
    }

    /** The JSON value that a line starts with; missing if there is none. */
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
            throw new MalformedFileException(benchmark + " has a sample that is not a number: " + node);
        }
        return number(node);
    }

    static Map<String, String> texts(JsonNode object) {
        Map<String, String> texts = new LinkedHashMap<>();
        object.properties().forEach(property -> texts.put(property.getKey(), text(property.getValue())));
        return texts;
    }

    private static void skip(LineCursor text, int lines) {
        for (int i = 0; i < lines; i++) {
            text.nextLine();
        }
    }
}
