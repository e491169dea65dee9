package dev.tare.probe;

import dev.tare.core.text.Numbers;
import java.util.HashMap;
import java.util.Map;

/** The font and scale that a layout depends on. They choose the baseline of a scenario's invariants. */
final class DisplayConfiguration {
    /** "Dialog" or "sans-serif" is a different face on each machine. The size of this text tells the faces apart. */
    static final String SAMPLE = "Sphinx of black quartz, judge my vow 0123456789";

    private DisplayConfiguration() {}

    /** The width and height are those of the sample. A toolkit may add further keys to the map. */
    static Map<String, String> of(String font, double size, double width, double height, double scale) {
        String sample = " (sample " + Math.round(width) + "x" + Math.round(height) + ")";
        return new HashMap<>(Map.of("font", font + " " + Numbers.plain(size) + sample, "scale", Numbers.plain(scale)));
    }
}
