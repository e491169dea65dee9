package dev.tare.bench.run;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A copy of an array of primitives, as the little-endian bytes that are both compared and hashed. */
final class PrimitiveArray {
    final String type;
    final byte[] bytes;
    private final int width;

    private PrimitiveArray(String type, int width, int length) {
        this.type = type;
        this.width = width;
        bytes = new byte[Math.multiplyExact(width, length)];
    }

    static PrimitiveArray of(ByteBuffer buffer) {
        PrimitiveArray packed = new PrimitiveArray("byte", 1, buffer.remaining());
        buffer.duplicate().get(packed.bytes);
        return packed;
    }

    static PrimitiveArray of(Object array) {
        String type = array.getClass().getComponentType().getName();
        int width = switch (type) {
            case "long", "double" -> 8;
            case "int", "float" -> 4;
            case "short", "char" -> 2;
            default -> 1;
        };
        PrimitiveArray packed = new PrimitiveArray(type, width, Array.getLength(array));
        ByteBuffer out = packed.buffer();
        switch (type) {
            case "byte" -> out.put((byte[]) array);
            case "short" -> out.asShortBuffer().put((short[]) array);
            case "char" -> out.asCharBuffer().put((char[]) array);
            case "int" -> out.asIntBuffer().put((int[]) array);
            case "long" -> out.asLongBuffer().put((long[]) array);
            // One by one, so that every NaN becomes the same NaN.
            case "float" -> {
                for (float value : (float[]) array) {
                    out.putInt(Float.floatToIntBits(value));
                }
            }
            case "double" -> {
                for (double value : (double[]) array) {
                    out.putLong(Double.doubleToLongBits(value));
                }
            }
            default -> {
                for (boolean value : (boolean[]) array) {
                    out.put((byte) (value ? 1 : 0));
                }
            }
        }
        return packed;
    }

    int length() {
        return bytes.length / width;
    }

    /** The first index at which an array of the same type differs or one of them ends, or -1. */
    int mismatch(PrimitiveArray other) {
        return Math.floorDiv(Arrays.mismatch(bytes, other.bytes), width);
    }

    Object element(int index) {
        int at = index * width;
        return switch (type) {
            case "byte" -> bytes[at];
            case "short" -> buffer().getShort(at);
            case "char" -> buffer().getChar(at);
            case "int" -> buffer().getInt(at);
            case "long" -> buffer().getLong(at);
            case "float" -> buffer().getFloat(at);
            case "double" -> buffer().getDouble(at);
            default -> bytes[at] != 0;
        };
    }

    private ByteBuffer buffer() {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PrimitiveArray packed && type.equals(packed.type) && Arrays.equals(bytes, packed.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }
}
