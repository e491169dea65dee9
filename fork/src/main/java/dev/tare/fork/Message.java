package dev.tare.fork;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What tare and a fork say to each other. Java's own serialization would add a tenth to a fork's life. */
@SuppressWarnings("EnumOrdinal") // both ends run these very classes
public final class Message {
    /** Each request gets one reply: {@code DONE}, {@code FAILED} or {@code DISQUALIFIED}. */
    public enum Kind {
        /** Describe this JVM. */
        HELLO,
        /** Compile what needs it, and list the benchmarks and matrices. */
        DISCOVER,
        /** Compile the harnesses of the benchmarks that will run. */
        COMPILE_HARNESSES,
        OPEN_BENCHMARK,
        OPEN_EMPTY,
        /** Check the inputs that a contract rejects. */
        REJECTIONS,
        /** Prepare one cell of a matrix, and put it through the gate. */
        OPEN_CELL,
        /** Put the open cell through the gate again. */
        CLOSE_CELL,
        /** Run one JMH iteration of what is open. */
        TURN,
        /** Get ready to count allocations, which undoes compiled code and so must come before the warm-up. */
        START_COUNTING,
        START_PROFILE,
        STOP_PROFILE,
        /** Say where the benchmark is. This one is answered even while another is under way. */
        STACK,
        DONE,
        FAILED,
        INCORRECT
    }

    public final Kind kind;

    private final Map<Key, String> fields = new EnumMap<>(Key.class);
    private final Map<Key, List<Message>> parts = new EnumMap<>(Key.class);

    public Message(Kind kind) {
        this.kind = kind;
    }

    /** A reply, or a part of another message. */
    public static Message done() {
        return new Message(Kind.DONE);
    }

    /** A null value is left out. */
    public Message with(Key key, @Nullable Object value) {
        if (value != null) {
            fields.put(key, value.toString());
        }
        return this;
    }

    public Message withPart(Key key, Message part) {
        parts.putIfAbsent(key, new ArrayList<>());
        parts(key).add(part);
        return this;
    }

    public Message withTexts(Key key, Collection<String> texts) {
        for (String text : texts) {
            withPart(key, done().with(Key.VALUE, text));
        }
        return this;
    }

    public Message withMap(Key key, Map<String, String> map) {
        for (Map.Entry<String, String> entry : map.entrySet()) {
            withPart(key, done().with(Key.NAME, entry.getKey()).with(Key.VALUE, entry.getValue()));
        }
        return this;
    }

    public @Nullable String optional(Key key) {
        return fields.get(key);
    }

    public String text(Key key) {
        return requireNonNull(fields.get(key), key.name());
    }

    public double number(Key key) {
        return Double.parseDouble(text(key));
    }

    public long whole(Key key) {
        return Long.parseLong(text(key));
    }

    public boolean is(Key key) {
        return Boolean.parseBoolean(fields.get(key));
    }

    public List<Message> parts(Key key) {
        return parts.getOrDefault(key, List.of());
    }

    public List<String> texts(Key key) {
        return parts(key).stream().map(part -> part.text(Key.VALUE)).toList();
    }

    public Map<String, String> map(Key key) {
        Map<String, String> map = new LinkedHashMap<>();
        for (Message part : parts(key)) {
            map.put(part.text(Key.NAME), part.text(Key.VALUE));
        }
        return map;
    }

    void write(DataOutputStream out) throws IOException {
        out.write(kind.ordinal());
        out.write(fields.size());
        for (Map.Entry<Key, String> field : fields.entrySet()) {
            byte[] bytes = field.getValue().getBytes(UTF_8);
            out.write(field.getKey().ordinal());
            out.writeInt(bytes.length);
            out.write(bytes);
        }
        out.write(parts.size());
        for (Map.Entry<Key, List<Message>> list : parts.entrySet()) {
            out.write(list.getKey().ordinal());
            out.writeInt(list.getValue().size());
            for (Message part : list.getValue()) {
                part.write(out);
            }
        }
    }

    static Message read(DataInputStream in) throws IOException {
        Message message = new Message(Kind.values()[in.read()]);
        for (int left = in.read(); left > 0; left--) {
            message.with(Key.values()[in.read()], new String(in.readNBytes(in.readInt()), UTF_8));
        }
        for (int left = in.read(); left > 0; left--) {
            Key key = Key.values()[in.read()];
            for (int count = in.readInt(); count > 0; count--) {
                message.withPart(key, read(in));
            }
        }
        return message;
    }
}
