package dev.tare.core.file;

import dev.tare.core.text.Escapes;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.SerializableString;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** The one way that tare writes JSON: objects indented, arrays of numbers on one line, and no NaN. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .characterEscapes(new ControlEscapes())
            .build();

    private final JsonGenerator out;

    private Json(JsonGenerator out) {
        this.out = out;
    }

    /** Writes one object, whose fields the body gives, and a line end. The stream stays open. */
    public static void document(OutputStream stream, Consumer<Json> body) throws IOException {
        write(indenting(stream), asObject(body));
    }

    /** As {@link #document}, for an array of {@linkplain #field values}. */
    public static void array(OutputStream stream, List<?> values) throws IOException {
        write(indenting(stream), json -> json.value(values));
    }

    private static JsonGenerator indenting(OutputStream stream) {
        ObjectWriteContext pretty = new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                return new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator("")
                        .withArrayEmptySeparator(""));
            }
        };
        return FACTORY.createGenerator(pretty, stream);
    }

    /** The same on one line and in ASCII, which no log's encoding can damage. */
    public static void line(OutputStream stream, Consumer<Json> body) throws IOException {
        JsonFactory ascii =
                FACTORY.rebuild().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
        write(ascii.createGenerator(ObjectWriteContext.empty(), stream), asObject(body));
    }

    private static Consumer<Json> asObject(Consumer<Json> body) {
        return json -> {
            json.out.writeStartObject();
            body.accept(json);
            json.out.writeEndObject();
        };
    }

    private static void write(JsonGenerator out, Consumer<Json> body) throws IOException {
        try (out) {
            body.accept(new Json(out));
            out.writeRaw('\n');
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    /** A value is null, text, a boolean, a number, an enum, a {@code double[]}, or a list or map of values. */
    public void field(String name, @Nullable Object value) {
        out.writeName(name);
        value(value);
    }

    /** Leaves the field out when there is no value. */
    public void optional(String name, @Nullable Object value) {
        if (value != null) {
            field(name, value);
        }
    }

    /** An array of so many numbers, each written as often as it repeats. A histogram spelled out would not fit in memory. */
    record Sequence(int count, IntToDoubleFunction number, IntUnaryOperator repeats) {}

    public void object(String name, Runnable fields) {
        out.writeObjectPropertyStart(name);
        fields.run();
        out.writeEndObject();
    }

    public <T> void objects(String name, List<T> items, Consumer<T> fields) {
        out.writeArrayPropertyStart(name);
        for (T item : items) {
            out.writeStartObject();
            fields.accept(item);
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void value(@Nullable Object value) {
        if (value == null) {
            out.writeNull();
        } else if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Boolean flag) {
            out.writeBoolean(flag);
        } else if (value instanceof Number number) {
            number(number.doubleValue());
        } else if (value instanceof Enum<?> constant) {
            out.writeString(constant.name().toLowerCase(Locale.ROOT));
        } else if (value instanceof double[] numbers) {
            out.writeStartArray();
            for (double number : numbers) {
                number(number);
            }
            out.writeEndArray();
        } else if (value instanceof Sequence sequence) {
            out.writeStartArray();
            for (int i = 0; i < sequence.count(); i++) {
                for (int left = sequence.repeats().applyAsInt(i); left > 0; left--) {
                    number(sequence.number().applyAsDouble(i));
                }
            }
            out.writeEndArray();
        } else if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            map.forEach((key, item) -> field(String.valueOf(key), item));
            out.writeEndObject();
        } else {
            out.writeStartArray();
            ((Iterable<?>) value).forEach(this::value);
            out.writeEndArray();
        }
    }

    private void number(double number) {
        if (!Double.isFinite(number)) {
            out.writeNull();
        } else if (number == Math.rint(number) && Math.abs(number) <= 0x1p53) {
            out.writeNumber((long) number);
        } else {
            out.writeNumber(number);
        }
    }

    /** JSON allows control characters beyond ASCII to stand as they are, and a terminal would obey them. */
    private static final class ControlEscapes extends CharacterEscapes {
        private static final long serialVersionUID = 1;

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes[0x7f] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return Escapes.isControl(character)
                    ? new SerializedString(Escapes.line(Character.toString(character)))
                    : null;
        }
    }
}
