package dev.tare.examples.textedit.engine;

/** The unit in which a position counts its characters. */
public enum Encoding {
    UTF8,
    UTF16,
    UTF32;

    int width(int codePoint) {
        return switch (this) {
            case UTF8 -> codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
            case UTF16 -> Character.charCount(codePoint);
            case UTF32 -> 1;
        };
    }
}
