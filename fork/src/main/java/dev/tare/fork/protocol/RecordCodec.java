package dev.tare.fork.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads public records that have one constructor, with the lists, maps, enums, paths, strings and numbers in
 * them. Java's own serialization would add a tenth to a fork's life, and a JSON library could clash with the user's.
 *
 * <p>This runs between iterations. It uses no streams or lambdas, because the JIT compiler would then see more types
 * in library code that the benchmark may use too.
 */
final class RecordCodec {
    private record Layout(Constructor<?> constructor, List<Method> accessors) {}

    /** Cached, since the JVM makes a record's components anew whenever it is asked for them. */
    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            List<Method> accessors = new ArrayList<>();
            for (RecordComponent component : type.asSubclass(Record.class).getRecordComponents()) {
                accessors.add(component.getAccessor());
            }
            return new Layout(type.getConstructors()[0], accessors);
        }
    };

    private RecordCodec() {}

    /** Each value is a letter for its type, and then its content. */
    static void write(@Nullable Object value, DataOutputStream out) throws IOException, ReflectiveOperationException {
        if (value == null) {
            out.write('-');
        } else if (value instanceof Boolean flag) {
            writeHead('Z', flag ? 1 : 0, out);
        } else if (value instanceof Integer number) {
            writeHead('I', number, out);
        } else if (value instanceof Long number) {
            writeHead('J', number, out);
        } else if (value instanceof Double number) {
            writeHead('D', Double.doubleToRawLongBits(number), out);
        } else if (value instanceof String || value instanceof Path) {
            writeText(value instanceof Path ? 'P' : 'S', value.toString(), out);
        } else if (value instanceof Enum<?> constant) {
            writeText('E', constant.getDeclaringClass().getName(), out);
            write(constant.name(), out);
        } else if (value instanceof List<?> list) {
            writeHead('L', list.size(), out);
            for (Object element : list) {
                write(element, out);
            }
        } else if (value instanceof Map<?, ?> map) {
            writeHead('M', map.size(), out);
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                write(entry.getKey(), out);
                write(entry.getValue(), out);
            }
        } else {
            writeText('R', value.getClass().getName(), out);
            for (Method accessor : LAYOUTS.get(value.getClass()).accessors) {
                write(accessor.invoke(value), out);
            }
        }
    }

    static @Nullable Object read(DataInputStream in) throws IOException, ReflectiveOperationException {
        int type = in.readByte();
        return switch (type) {
            case '-' -> null;
            case 'Z' -> in.readLong() != 0;
            case 'I' -> (int) in.readLong();
            case 'J' -> in.readLong();
            case 'D' -> in.readDouble();
            case 'S' -> readText(in);
            case 'P' -> Path.of(readText(in));
            case 'E' -> Class.forName(readText(in)).getField((String) read(in)).get(null);
            case 'L' -> Arrays.asList(readValues(in.readLong(), in));
            case 'M' -> {
                Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
                for (long left = in.readLong(); left > 0; left--) {
                    map.put(read(in), read(in));
                }
                yield map;
            }
            case 'R' -> {
                Layout layout = LAYOUTS.get(Class.forName(readText(in)));
                yield layout.constructor.newInstance(readValues(layout.accessors.size(), in));
            }
            default -> throw new StreamCorruptedException("unknown type " + type);
        };
    }

    private static void writeHead(char type, long number, DataOutputStream out) throws IOException {
        out.write(type);
        out.writeLong(number);
    }

    private static void writeText(char type, String text, DataOutputStream out) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        writeHead(type, bytes.length, out);
        out.write(bytes);
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes((int) in.readLong()), UTF_8);
    }

    private static @Nullable Object[] readValues(long count, DataInputStream in)
            throws IOException, ReflectiveOperationException {
        @Nullable Object[] values = new Object[(int) count];
        for (int i = 0; i < count; i++) {
            values[i] = read(in);
        }
        return values;
    }
}
