package dev.tare.probe;

import dev.tare.core.text.Numbers;

/** Names a font for a baseline. "Dialog" or "sans-serif" is another face on each machine, which a sample's size tells. */
final class FontDescription {
    static final String SAMPLE = "Sphinx of black quartz, judge my vow 0123456789";

    private FontDescription() {}

    static String describe(String name, double size, double sampleWidth, double sampleHeight) {
        return name + " " + Numbers.plain(size) + " (sample " + Math.round(sampleWidth) + "x" + Math.round(sampleHeight)
                + ")";
    }
}
