package dev.tare.examples.textedit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The kinds of text in the corpus. */
enum Script {
    LF("\n", "etaoinshrdlu_(){};=01"),
    CRLF("\r\n", "etaoinshrdlu_(){};=01"),
    BMP("\n", "etaéñßжщλ€漢字かな한"),
    ASTRAL("\n", "etaé漢😀🚀𝒳𝄞𠜎");

    private static final int DISTINCT_LINES = 256;

    final String newline;
    private final String letters;

    Script(String newline, String letters) {
        this.newline = newline;
        this.letters = letters;
    }

    /** Exactly {@code bytes} long in UTF-8. Its lines are drawn from a pool, so that 16 MiB take milliseconds. */
    String text(Random random, int bytes) {
        record Line(String text, int bytes) {}
        List<Line> pool = Stream.generate(() -> line(random))
                .limit(DISTINCT_LINES)
                .map(line -> new Line(line, line.getBytes(UTF_8).length))
                .toList();
        StringBuilder text = new StringBuilder(bytes);
        int left = bytes;
        while (true) {
            Line line = pool.get(random.nextInt(DISTINCT_LINES));
            if (line.bytes() > left) {
                return text.append(".".repeat(left)).toString();
            }
            text.append(line.text());
            left -= line.bytes();
        }
    }

    String word(Random random) {
        int choices = letters.codePointCount(0, letters.length());
        StringBuilder word = new StringBuilder();
        for (int length = 2 + random.nextInt(8); length > 0; length--) {
            word.appendCodePoint(letters.codePointAt(letters.offsetByCodePoints(0, random.nextInt(choices))));
        }
        return word.toString();
    }

    private String line(Random random) {
        return String.join(
                        " ",
                        Stream.generate(() -> word(random))
                                .limit(6L + random.nextInt(13))
                                .toList())
                + newline;
    }
}
