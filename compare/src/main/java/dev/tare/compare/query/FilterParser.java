package dev.tare.compare.query;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Regular expressions are RE2's, as in benchstat, so none can take exponential time. */
final class FilterParser {
    private static final int DEEPEST = 100;
    private static final int LONGEST_REGEX = 1000;
    private static final Set<String> KEYS =
            Set.of(BenchmarkKeys.NAME, BenchmarkKeys.FULL_NAME, BenchmarkKeys.FILE, BenchmarkKeys.UNIT);

    private final QueryScanner scanner;
    private int depth;

    FilterParser(QueryScanner scanner) {
        this.scanner = scanner;
    }

    Filter whole() {
        Filter filter = anyOf();
        if (!scanner.atEnd()) {
            throw scanner.error("this ) closes nothing");
        }
        return filter;
    }

    private Filter anyOf() {
        List<Filter> alternatives = new ArrayList<>();
        do {
            alternatives.add(allOf());
        } while (scanner.takes("OR"));
        return alternatives.size() == 1
                ? alternatives.getFirst()
                : (id, unit) -> alternatives.stream().anyMatch(filter -> filter.keeps(id, unit));
    }

    private Filter allOf() {
        List<Filter> terms = new ArrayList<>();
        do {
            terms.add(term());
        } while (scanner.takes("AND") || !(scanner.atEnd() || scanner.sees(')') || scanner.sees("OR")));
        return terms.size() == 1
                ? terms.getFirst()
                : (id, unit) -> terms.stream().allMatch(filter -> filter.keeps(id, unit));
    }

    private Filter term() {
        if (++depth > DEEPEST) {
            throw scanner.error("it is nested deeper than the limit of " + DEEPEST);
        }
        Filter term;
        if (scanner.takes('(')) {
            term = anyOf();
            scanner.expect(')', "a closing )");
        } else if (scanner.takes('-')) {
            Filter negated = term();
            term = (id, unit) -> !negated.keeps(id, unit);
        } else {
            term = scanner.takes('*') ? (id, unit) -> true : match();
        }
        depth--;
        return term;
    }

    private Filter match() {
        String key = scanner.word("key:value");
        BenchmarkKeys.check(key, KEYS, scanner);
        scanner.expect(':', "a colon and a value after the key");
        List<Predicate<String>> values = new ArrayList<>();
        boolean list = scanner.takes('(');
        do {
            values.add(value());
        } while (list && scanner.takes("OR"));
        if (list) {
            scanner.expect(')', "OR or a closing )");
        }
        Predicate<String> wanted = text -> values.stream().anyMatch(value -> value.test(text));
        // A unit also answers to the name that Go prints for it.
        return key.equals(BenchmarkKeys.UNIT)
                ? (id, unit) -> wanted.test(unit)
                        || wanted.test(unit.replace("sec/", "ns/")
                                .replace("-sec", "-ns")
                                .replace("B/s", "MB/s"))
                : (id, unit) -> wanted.test(BenchmarkKeys.value(id, key));
    }

    private Predicate<String> value() {
        if (!scanner.takes('/')) {
            return scanner.word("a value")::equals;
        }
        String regex = scanner.regex();
        // Counted repeats multiply when they nest, and RE2/J sets no limit of its own on the product.
        if (regex.length() > LONGEST_REGEX
                || regex.chars().filter(c -> c == '{').count() > 2) {
            throw scanner.error(
                    "a regular expression may have " + LONGEST_REGEX + " characters and two counted repeats");
        }
        try {
            Pattern pattern = Pattern.compile(regex);
            return text -> pattern.matcher(text).find();
        } catch (PatternSyntaxException e) {
            throw scanner.error("in this regular expression, " + e.getDescription());
        }
    }
}
