package dev.tare.bench.run;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Date;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ContentTest {
    private record Point(int y, int x) {}

    private record Size(int y, int x) {}

    /** Has no equals, and a hash code that differs between JVMs. */
    static class Link {
        Object value;
        Link next;
        transient Link previous;

        Link(Object value, Link next) {
            this.value = value;
            this.next = next;
        }
    }

    static final class Heir extends Link {
        Heir(Object value) {
            super(value, null);
        }
    }

    private static String difference(Object expected, Object actual) throws UnhashableException {
        return ContentDifference.between(ContentSnapshot.of(expected), ContentSnapshot.of(actual))
                .orElse("none");
    }

    private static void assertSame(Object one, Object other) throws UnhashableException {
        assertThat(difference(one, other)).isEqualTo("none");
        assertThat(ContentSnapshot.of(one).sha256())
                .isEqualTo(ContentSnapshot.of(other).sha256());
    }

    @Test
    void hashesKindLengthAndBytes() throws Exception {
        byte[] written = ByteBuffer.allocate(12)
                .put((byte) 'l')
                .putLong(3)
                .put("abc".getBytes(US_ASCII))
                .array();
        assertThat(ContentSnapshot.of("abc").sha256())
                .isEqualTo(HexFormat.of()
                        .formatHex(MessageDigest.getInstance("SHA-256").digest(written)));
    }

    @Test
    @SuppressWarnings("UnicodeEscape")
    void tellsApartValuesThatLookAlike() throws Exception {
        List<Object> values = Arrays.asList(
                null,
                "null",
                "",
                "1",
                '1',
                1,
                1L,
                (short) 1,
                (byte) 1,
                1.0,
                1f,
                0.0,
                -0.0,
                true,
                false,
                BigInteger.ONE,
                BigDecimal.ONE,
                "?",
                "\ud83d",
                "\ude00",
                "😀",
                "é",
                "漢",
                List.of(),
                Set.of(),
                Map.of(),
                Optional.empty(),
                Optional.of(1),
                List.of(1),
                Set.of(1),
                List.of("ab", "c"),
                List.of("a", "bc"),
                List.of(List.of(1), 2),
                List.of(List.of(1, 2)),
                Map.of(1, 2),
                Map.of(2, 1),
                new Point(1, 2),
                new Point(2, 1),
                new Size(1, 2),
                new Heir(1),
                new Heir(2),
                new byte[2],
                new short[1],
                new char[1],
                new boolean[2],
                new boolean[] {false, true},
                new int[1],
                new float[1],
                new float[] {1},
                new long[1],
                new double[1],
                new double[] {1},
                new Object[1],
                DayOfWeek.MONDAY,
                "MONDAY",
                Instant.EPOCH,
                Duration.ZERO,
                new BitSet(),
                BitSet.valueOf(new long[] {1}));
        Set<String> hashes = new HashSet<>();
        for (int i = 0; i < values.size(); i++) {
            hashes.add(ContentSnapshot.of(values.get(i)).sha256());
            for (int j = 0; j < values.size(); j++) {
                assertThat(difference(values.get(i), values.get(j)).equals("none"))
                        .isEqualTo(i == j);
            }
        }
        assertThat(hashes).hasSameSizeAs(values);
    }

    @Test
    void ignoresWhatIsNotContent() throws Exception {
        assertSame("abc", new StringBuilder("cba").reverse());
        assertSame(List.of(1, 2), new ArrayDeque<>(List.of(1, 2)));
        assertSame(
                new LinkedHashSet<>(List.of("a", 2, 1, new Heir(1), new Heir(2))),
                new LinkedHashSet<>(List.of(new Heir(2), 1, new Heir(1), 2, "a")));
        Map<String, Integer> backwards = new LinkedHashMap<>();
        backwards.put("b", 2);
        backwards.put("a", 1);
        assertSame(backwards, new TreeMap<>(backwards));
        assertSame(new double[] {Double.NaN}, new double[] {Double.longBitsToDouble(0x7ff8000000000001L)});
        assertSame(ByteBuffer.wrap(new byte[] {9, 1}).position(1), ByteBuffer.wrap(new byte[] {1}));
        Link shared = new Link(1, null);
        shared.previous = shared;
        assertSame(List.of(shared, shared), List.of(new Link(1, null), new Link(1, null)));
    }

    @Test
    void keepsWhatAValueHeldAtTheTime() throws Exception {
        byte[] bytes = {1};
        StringBuilder text = new StringBuilder("a");
        ContentSnapshot before = ContentSnapshot.of(List.of(bytes, text));
        bytes[0] = 2;
        text.append('b');
        assertThat(before).isEqualTo(ContentSnapshot.of(List.of(new byte[] {1}, "a")));
    }

    @Test
    void saysWhereValuesFirstDiffer() throws Exception {
        assertThat(difference("one\r\ntwo", "one\ntwo"))
                .isEqualTo(" at char 3: expected \"\\r\\ntwo\", got \"\\ntwo\" (length 7 instead of 8)");
        assertThat(difference(List.of(new Point(1, 2), new Point(3, 4)), List.of(new Point(1, 2), new Point(3, 5))))
                .isEqualTo(" at [1].x: expected 4, got 5");
        assertThat(difference(List.of(List.of(1), List.of(2)), List.of(List.of(1, 2))))
                .isEqualTo(" at [0]: expected size 1, got size 2");
        assertThat(difference(List.of(1, 2, 3), List.of(1, 3))).isEqualTo(" at [1]: expected 2, got 3");
        assertThat(difference(Map.of("a", 1, "b", 2), Map.of("a", 1, "b", 3)))
                .isEqualTo(" at [1].value(\"b\"): expected 2, got 3");
        assertThat(difference(new double[][] {{1, 2}}, new double[][] {{1, 2.5}}))
                .isEqualTo(" at [0][1]: expected 2.0, got 2.5");
        assertThat(difference(1, 1L)).isEqualTo(": expected Integer 1, got Long 1");
    }

    private static Link chain(int last) {
        Link head = new Link(last, null);
        for (int i = 0; i < 50_000; i++) {
            head = new Link(0, head);
        }
        return head;
    }

    @Test
    void followsALongChain() throws Exception {
        assertThat(difference(chain(1), chain(2)))
                .isEqualTo(" at ..." + "next.".repeat(7) + "value: expected 1, got 2");
    }

    @Test
    @SuppressWarnings("JavaUtilDate")
    void saysWhatCannotBeHashed() {
        for (Object opaque : List.of(new StringReader("a"), new Date(0), new LongAdder(), new Object(), Stream.of(1))) {
            assertThatThrownBy(() -> ContentSnapshot.of(new Heir(opaque)))
                    .hasMessageStartingWith(
                            "cannot be hashed: it holds a " + opaque.getClass().getName());
        }
        assertThatThrownBy(() -> ContentSnapshot.of((Runnable) () -> {})).hasMessageContaining("it holds a lambda");
        List<Object> cycle = new ArrayList<>();
        cycle.add(Map.of(new Heir(cycle), 1));
        assertThatThrownBy(() -> ContentSnapshot.of(cycle)).hasMessageContaining("contains itself");
    }
}
