package dev.tare.core.experiment;

import dev.tare.core.model.Shard;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Numbers;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How the values of a {@link Setting} are spelled.
 *
 * @param arity how many words one occurrence takes
 * @param isFlag whether an occurrence may also stand without words
 * @param isText whether the words are free text, which may hold something private
 * @param choices the only words allowed, or empty
 * @param parser takes the words of all occurrences, and throws {@link UsageException} for wrong ones
 */
public record ValueType<T>(
        int arity,
        boolean repeats,
        boolean isFlag,
        boolean isText,
        List<String> choices,
        Function<List<String>, T> parser,
        Function<T, List<String>> printer) {
    private static final Pattern QUANTITY = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+|\\d+,\\d{1,2}) ?(\\D*)");
    private static final Duration LONGEST = Duration.ofDays(365);
    private static final int LARGEST_COUNT = 100_000_000;

    /** Every JSON reader keeps whole numbers up to here. */
    private static final long LARGEST_SEED = (1L << 53) - 1;

    static final ValueType<Boolean> FLAG =
            new ValueType<>(0, false, true, false, List.of(), words -> true, on -> List.of());
    static final ValueType<String> TEXT =
            new ValueType<>(1, false, false, true, List.of(), words -> words.get(0), List::of);

    /** Standing alone, it is the empty text. */
    static final ValueType<String> OPTIONAL_TEXT =
            new ValueType<>(1, false, true, true, List.of(), words -> String.join("", words), List::of);

    static final ValueType<List<String>> TEXTS = tuples(1);
    static final ValueType<Integer> COUNT = word(text -> (int) whole(text, 0, LARGEST_COUNT), String::valueOf);
    static final ValueType<Integer> POSITIVE_COUNT = word(text -> (int) whole(text, 1, LARGEST_COUNT), String::valueOf);
    static final ValueType<Long> SEED = word(text -> whole(text, -LARGEST_SEED, LARGEST_SEED), String::valueOf);
    static final ValueType<Duration> TIME =
            word(ValueType::duration, time -> Numbers.plain(time.toNanos() / 1e9) + "s");
    static final ValueType<Double> PERCENT = word(ValueType::fraction, Numbers::percent);
    static final ValueType<Shard> SHARD = word(Shard::parse, Shard::toString);

    /** Occurrences of so many words each, as one list. */
    static ValueType<List<String>> tuples(int arity) {
        return new ValueType<>(arity, true, false, true, List.of(), List::copyOf, List::copyOf);
    }

    /** Any of these words, each counted once. */
    static ValueType<List<String>> someOf(String... choices) {
        List<String> allowed = List.of(choices);
        return new ValueType<>(
                1,
                true,
                false,
                false,
                allowed,
                words -> words.stream()
                        .map(word -> allowed.get(indexAmong(allowed, word)))
                        .distinct()
                        .toList(),
                List::copyOf);
    }

    /** A constant is spelled in lower case, with dashes. */
    static <E extends Enum<E>> ValueType<E> oneOf(E[] constants) {
        List<String> names = Stream.of(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        return new ValueType<>(
                1,
                false,
                false,
                false,
                names,
                words -> constants[indexAmong(names, words.get(0))],
                constant -> List.of(names.get(List.of(constants).indexOf(constant))));
    }

    static <T> ValueType<T> word(Function<String, T> parser, Function<T, String> printer) {
        return new ValueType<>(
                1,
                false,
                false,
                false,
                List.of(),
                words -> parser.apply(words.get(0).strip()),
                value -> List.of(printer.apply(value)));
    }

    private static int indexAmong(List<String> choices, String word) {
        int index = choices.indexOf(word.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new UsageException("'" + word + "' is not one of " + String.join(", ", choices));
        }
        return index;
    }

    private static long whole(String text, long least, long most) {
        if (!text.matches("[-+]?\\d{1,18}") || Long.parseLong(text) < least || Long.parseLong(text) > most) {
            throw new UsageException("'" + text + "' is not a whole number from " + least + " to " + most);
        }
        return Long.parseLong(text);
    }

    /** Seconds, unless a unit follows. */
    private static Duration duration(String text) {
        Matcher quantity = QUANTITY.matcher(text);
        double unit = !quantity.matches()
                ? 0
                : switch (quantity.group(2)) {
                    case "us", "µs" -> 1e3;
                    case "ms" -> 1e6;
                    case "", "s", "sec" -> 1e9;
                    case "m", "min" -> 60e9;
                    case "h" -> 3600e9;
                    default -> 0;
                };
        double nanos = unit == 0 ? 0 : number(quantity) * unit;
        if (nanos < 1 || nanos > LONGEST.toNanos()) {
            throw new UsageException("'" + text + "' is not a time between zero and a year, such as 500ms, 30s or 2m");
        }
        return Duration.ofNanos(Math.round(nanos));
    }

    /** Without a percent sign, 0.5 could mean a half or half a percent, so the sign is required. */
    private static double fraction(String text) {
        Matcher quantity = QUANTITY.matcher(text);
        if (!quantity.matches() || !quantity.group(2).equals("%")) {
            throw new UsageException("'" + text + "' is not a percentage with its sign, such as 2% or 0.5%");
        }
        return number(quantity) / 100;
    }

    private static double number(Matcher quantity) {
        return Double.parseDouble(quantity.group(1).replace(',', '.'));
    }
}
