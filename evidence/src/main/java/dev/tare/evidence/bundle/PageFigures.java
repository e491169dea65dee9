package dev.tare.evidence.bundle;

import static java.util.stream.Collectors.toMap;

import dev.tare.core.model.Result;
import dev.tare.core.text.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The figures and verdicts that a page shows, apart from how it lays them out. */
final class PageFigures {
    /** A word with a digit in it, with its sign and unit, or the word for a verdict. */
    private static final Pattern FIGURE = Pattern.compile(
            "[-+−]?\\b[a-z]*+\\d[a-z\\d]*+(?:\\.\\d++)*+(?:[%×]| (?:[nµm]?s|min|[kMGT]?i?B)\\b)?"
                    + "|\\b(?i:passed|failed|fails|holds|undecided|better|worse|faster|slower|same|mixed|inconclusive)\\b");

    private static final Pattern MARKUP = Pattern.compile("(?s)<(script|style)>.*?(?:</\\1>|\\z)|<[^<>]*+>|&#?\\w++;");

    private PageFigures() {}

    /** What the page shows more often than the expected one, as it does whatever was put in the place of a figure. */
    static List<String> beyond(String file, String page, String expected, Result result) {
        Map<String, Integer> left = Stream.concat(in(file, expected), unscaled(result))
                .collect(toMap(figure -> figure, figure -> 1, Integer::sum));
        return in(file, page)
                .filter(figure -> left.merge(figure, -1, Integer::sum) < 0)
                .distinct()
                .toList();
    }

    /** Pages of the first format may write a large median in full, where today's give it a prefix. */
    private static Stream<String> unscaled(Result result) {
        return result.benchmarks().stream()
                .flatMap(benchmark -> benchmark.metrics().values().stream())
                .filter(metric -> metric.median() >= 1000)
                .map(metric -> Numbers.fixed(metric.median(), 0));
    }

    private static Stream<String> in(String file, String page) {
        String text = file.equals(Bundle.HTML) ? MARKUP.matcher(page).replaceAll(" ") : page;
        return FIGURE.matcher(text.replaceAll("[\\s\\h]++", " "))
                .results()
                .map(MatchResult::group)
                .map(figure -> figure.matches("\\p{Alpha}+") ? figure.toLowerCase(Locale.ROOT) : figure);
    }
}
