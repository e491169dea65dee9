package dev.tare.bench.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** SHA-256 of a content's tokens. Each is written with its kind and length, so no two contents give the same bytes. */
final class ContentDigest {
    private final MessageDigest sha256;
    private final ByteBuffer head = ByteBuffer.allocate(1 + Long.BYTES);

    private ContentDigest() {
        try {
            sha256 = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JVM has SHA-256", e);
        }
    }

    static String of(List<Object> tokens) {
        ContentDigest digest = new ContentDigest();
        tokens.forEach(digest::token);
        return HexFormat.of().formatHex(digest.sha256.digest());
    }

    private void token(Object token) {
        if (token instanceof String text) {
            text(text);
        } else if (token instanceof CompositeHeader shape) {
            head('{', shape.size());
            text(shape.type());
        } else if (token instanceof PrimitiveArray packed) {
            head('[', packed.length());
            text(packed.type);
            sha256.update(packed.bytes);
        } else if (token instanceof LeafValues.TextValue leaf) {
            head('w', 0);
            text(leaf.type());
            text(leaf.text());
        } else if (token instanceof Boolean flag) {
            head('Z', flag ? 1 : 0);
        } else if (token instanceof Character character) {
            head('C', character);
        } else {
            number((Number) token);
        }
    }

    /** Hashes the bits, since the decimal text of a double has changed between JDKs. */
    private void number(Number number) {
        boolean fractional = number instanceof Double || number instanceof Float;
        head(
                number.getClass().getSimpleName().charAt(0),
                fractional ? Double.doubleToLongBits(number.doubleValue()) : number.longValue());
    }

    /** Hashes Latin-1 if that loses nothing, or else UTF-16. UTF-8 would turn half a surrogate pair into '?'. */
    private void text(String text) {
        byte[] latin = text.getBytes(ISO_8859_1);
        boolean fits = new String(latin, ISO_8859_1).equals(text);
        head(fits ? 'l' : 'u', text.length());
        sha256.update(fits ? latin : PrimitiveArray.of(text.toCharArray()).bytes);
    }

    private void head(char kind, long value) {
        sha256.update(head.clear().put((byte) kind).putLong(value).flip());
    }
}
