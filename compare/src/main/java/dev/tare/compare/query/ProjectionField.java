package dev.tare.compare.query;

import dev.tare.core.model.Identity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One key of a projection, and the order of its values.
 *
 * @param order null for the order in which they first appear
 * @param only the values to keep, or empty for all
 */
public record ProjectionField(String key, @Nullable Comparator<String> order, List<String> only) {
    private static final Set<String> KEYS =
            Set.of(BenchmarkKeys.NAME, BenchmarkKeys.FULL_NAME, BenchmarkKeys.FILE, BenchmarkKeys.CONFIG);
    private static final Pattern QUANTITY =
            Pattern.compile("(-?(?:\\d+\\.?\\d*|\\.\\d+)(?:e[-+]?\\d{1,3})?)([kKMGTPEZY]?)(i?)");

    /** Keys with blanks or commas between them, each perhaps with {@code @alpha}, {@code @num} or {@code @(a b)}. */
    public static List<ProjectionField> parse(String option, String projection) {
        QueryScanner scanner = new QueryScanner(option, projection);
        List<ProjectionField> fields = new ArrayList<>();
        while (!scanner.atEnd()) {
            String key = scanner.word("a key");
            BenchmarkKeys.check(key, KEYS, scanner);
            fields.add(scanner.takes('@') ? ordered(key, scanner) : new ProjectionField(key, null, List.of()));
            scanner.takes(',');
        }
        return fields;
    }

    public boolean keeps(Identity id) {
        return only.isEmpty() || only.contains(BenchmarkKeys.value(id, key));
    }

    private static ProjectionField ordered(String key, QueryScanner scanner) {
        if (scanner.takes('(')) {
            if (key.equals(BenchmarkKeys.CONFIG)) {
                throw scanner.error(".config is several keys, so it cannot have a list of values");
            }
            List<String> values = new ArrayList<>();
            do {
                values.add(scanner.word("a value"));
            } while (!scanner.takes(')'));
            return new ProjectionField(key, Comparator.comparingInt(values::indexOf), values);
        }
        return new ProjectionField(
                key,
                switch (scanner.word("alpha, num or a list of values")) {
                    case "first" -> null;
                    case "alpha" -> Comparator.naturalOrder();
                    case "num" ->
                        Comparator.comparingDouble(ProjectionField::quantity).thenComparing(Comparator.naturalOrder());
                    default -> throw scanner.error("the order must be alpha, num or a list of values");
                },
                List.of());
    }

    /** The number in a value such as 2k or 1Mi. NaN, which sorts last, if there is none. */
    public static double quantity(String value) {
        Matcher quantity = QUANTITY.matcher(value);
        if (!quantity.find()) {
            return Double.NaN;
        }
        int power = quantity.group(2).isEmpty()
                ? 0
                : 1 + "KMGTPEZY".indexOf(quantity.group(2).toUpperCase(Locale.ROOT));
        return Double.parseDouble(quantity.group(1))
                * Math.pow(quantity.group(3).isEmpty() ? 1000 : 1024, power);
    }
}
