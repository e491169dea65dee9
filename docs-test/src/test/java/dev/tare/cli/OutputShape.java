package dev.tare.cli;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What stays the same in a command's output however the timings fall. */
final class OutputShape {
    private static final Pattern VERDICT = Pattern.compile("\\b(faster|slower|same as|tell|verdict|Claim|Gate)\\b");
    private static final Pattern NAME = Pattern.compile("'[^']+'|^Claim|^Gate");

    /** Figures, hashes, units, bars, and the marks that depend on them. */
    private static final Pattern MEASURED = Pattern.compile("n/a|ahead|\\((faster|slower|same|mixed|inconclusive)\\)|"
            + "[nµm]?s|min|[kMG]?B|[kMG]|[a-f]{7,}\\W*|\\P{L}*|(?!p\\d\\d).*\\d.*");

    private OutputShape() {}

    /** The lines that were shown, but that the real output does not have in that order. Pages may leave lines out. */
    static List<String> missing(String shown, String real) {
        List<List<String>> left = real.lines().map(OutputShape::words).toList();
        List<String> lines =
                shown.lines().filter(line -> !words(line).isEmpty()).toList();
        for (int i = 0; i < lines.size(); i++) {
            int at = left.indexOf(words(lines.get(i)));
            if (at < 0) {
                return lines.subList(i, lines.size());
            }
            left = left.subList(at + 1, left.size());
        }
        return List.of();
    }

    /** Of a verdict, whom it is about. Of other lines, the first sentence, without any remark on the machine's load. */
    private static List<String> words(String line) {
        String sentence = line.replaceFirst("(\\. [A-Z]|, while ).*", "");
        if (VERDICT.matcher(sentence).find() && NAME.matcher(sentence).find()) {
            return NAME.matcher(sentence)
                    .results()
                    .map(MatchResult::group)
                    .distinct()
                    .sorted()
                    .toList();
        }
        return Stream.of(sentence.split("[\\s,.:;]+"))
                .filter(MEASURED.asMatchPredicate().negate())
                .toList();
    }
}
