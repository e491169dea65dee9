package dev.tare.formats.go;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Unit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Converts Go's units. As in benchstat, {@code ns} and {@code MB} in the numerator become seconds and bytes. */
public final class GoUnits {
    private static final Pattern PART = Pattern.compile("[^-/*]+|.");

    /** A value in the Go unit, times the factor, is a sample of this metric. */
    public record Conversion(String metric, Unit unit, double factor) {}

    private GoUnits() {}

    public static Conversion of(String written) {
        StringBuilder tidy = new StringBuilder();
        double factor = 1;
        boolean belowTheLine = false;
        for (Matcher parts = PART.matcher(written); parts.find(); ) {
            String part = parts.group();
            belowTheLine = part.equals("/") || (belowTheLine && !part.equals("*"));
            boolean nanos = !belowTheLine && part.equals("ns");
            boolean megabytes = !belowTheLine && part.equals("MB");
            tidy.append(nanos ? "sec" : megabytes ? "B" : part);
            factor *= nanos ? 1e-9 : megabytes ? 1e6 : 1;
        }
        String symbol = tidy.toString();
        return switch (symbol) {
            case "sec/op" -> new Conversion(Metric.TIME, Unit.SECONDS, factor);
            case "B/op" -> new Conversion(Metric.ALLOC_BYTES, Unit.BYTES, factor);
            case "allocs/op" -> new Conversion(Metric.ALLOCS, Unit.inferred("allocs"), factor);
            case "B/s" -> new Conversion(Metric.THROUGHPUT, Unit.inferred(symbol), factor);
            default -> new Conversion(symbol, Unit.inferred(symbol), factor);
        };
    }
}
