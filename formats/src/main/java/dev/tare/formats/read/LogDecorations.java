package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes off what terminals, build tools and CI services add to a harness's output: colour codes, and a prefix on each
 * line. The prefix is whatever stands before the first line of a known format, if the other lines have it too.
 */
final class LogDecorations {
    /** Jenkins' hidden notes, colours and cursor movements, and the titles, links and times that end in a bell. */
    private static final Pattern ESCAPE = Pattern.compile(
            "\u001b(?:\\[8mha:[\\w+/=]*+|\\[[\\d;?]*+[A-Za-z]|[\\]_][^\u0007\u001b\r\n]*+(?:\u0007|\u001b\\\\)|\\(B)");

    /** How {@code gh run view --log} spells a colour code. */
    private static final Pattern SPELLED_COLOUR = Pattern.compile("\\^\\[\\[[\\d;]*+[A-Za-z]");

    /** Prefixes whose words change within a log: GitHub's job and step before a time, and a build tool's level. */
    private static final String KNOWN =
            "(?:(?:(?<job>[^\\t]*+)\\t[^\\t]*+\\t)?\ufeff?\\[?\\d{4}-\\d\\d-\\d\\dT[\\d:.]++Z]?(?: |$))?"
                    + "(?:\\[(?:info|INFO)] ?)?";

    private static final Pattern KNOWN_PREFIX = Pattern.compile(KNOWN);

    /** The places where a prefix can end. */
    private static final Pattern PREFIX_END = Pattern.compile("\\S(?=\\s)|[]|>]|:(?!\\d)");

    /** Times and counters differ from line to line, and may be padded. */
    private static final Pattern NUMBER_OR_OTHER = Pattern.compile("( *+\\d++)|.");

    private static final int MOST_PARTS = 12;
    private static final int MOST_TRIED = 20;

    /** How many lines must have a prefix that most of the log lacks. Fewer are likely to be quotations. */
    private static final int FEWEST_LINES = 3;

    /**
     * How a log's lines bear out a prefix.
     *
     * @param indent the blanks that follow the prefix on all lines that have it
     */
    private record Prefix(String pattern, int indent, int linesWith, int linesWithout) {}

    private LogDecorations() {}

    /** Line numbers stay as they were. */
    static LineCursor removed(LineCursor raw, List<LineSignature> signatures, ReadingNotes notes) {
        LineCursor text = raw.contains('\u001b')
                ? new LineCursor(ESCAPE.matcher(new String(raw.bytes, UTF_8)).replaceAll(""))
                : raw;
        Map<String, Prefix> tried = new HashMap<>();
        Prefix best = null;
        for (LineCursor lines = text.again(); lines.nextLine(); ) {
            String line = withoutSpelledColours(lines.head());
            Matcher known = KNOWN_PREFIX.matcher(line);
            String rest = known.lookingAt() ? line.substring(known.end()) : line;
            int length = rest.contains(TareJsonReader.MARK) ? -1 : lengthBefore(signatures, rest);
            if (length == 0 && line.equals(rest) && !Character.isWhitespace(line.charAt(0))) {
                return text.again();
            }
            if (length >= 0 && (length == 0 || tried.size() < MOST_TRIED)) {
                String pattern =
                        (line.equals(rest) ? "(?<job>)" : KNOWN) + "(?<rest>" + shape(rest.substring(0, length));
                Prefix prefix = tried.computeIfAbsent(pattern, any -> measure(pattern, text.again()));
                if (length == 0 || prefix.linesWith > prefix.linesWithout) {
                    return without(prefix, text.again(), signatures, notes);
                }
                if (prefix.linesWith >= (best == null ? FEWEST_LINES : best.linesWith + 1)) {
                    best = prefix;
                }
            }
        }
        return best == null ? text.again() : without(best, text.again(), signatures, notes);
    }

    /** The length of the shortest prefix after which a signature matches, or -1. */
    private static int lengthBefore(List<LineSignature> signatures, String line) {
        int shortest = -1;
        for (LineSignature signature : signatures) {
            int length = signature.mayBeIn(line) ? lengthBefore(signature, line) : -1;
            shortest = length >= 0 && (shortest < 0 || length < shortest) ? length : shortest;
        }
        return shortest;
    }

    private static int lengthBefore(LineSignature signature, String line) {
        Matcher ends = PREFIX_END.matcher(line);
        int length = 0;
        for (int parts = 0; !signature.startsAt(line, length); parts++) {
            if (parts == MOST_PARTS || !ends.find()) {
                return -1;
            }
            length = ends.end();
        }
        return length;
    }

    /** A pattern for this prefix with any other numbers in it. */
    private static String shape(String prefix) {
        return NUMBER_OR_OTHER
                .matcher(prefix)
                .replaceAll(part ->
                        Matcher.quoteReplacement(part.group(1) != null ? " *+\\d++" : Pattern.quote(part.group())));
    }

    private static Prefix measure(String pattern, LineCursor text) {
        Matcher prefix = Pattern.compile(pattern + ")(?<indent>[ \\t]*+)").matcher("");
        int indent = Integer.MAX_VALUE;
        int with = 0;
        int without = 0;
        while (text.nextLine()) {
            String line = withoutSpelledColours(text.head());
            if (!prefix.reset(line).lookingAt()) {
                without += line.isBlank() ? 0 : 1;
            } else if (prefix.end() < line.length()) {
                with++;
                indent = Math.min(indent, prefix.group("indent").length());
            }
        }
        return new Prefix(pattern, with == 0 ? 0 : indent, with, without);
    }

    private static LineCursor without(
            Prefix prefix, LineCursor text, List<LineSignature> signatures, ReadingNotes notes) {
        Matcher start = Pattern.compile(prefix.pattern + "[ \\t]{0," + prefix.indent + "})?")
                .matcher("");
        Set<String> jobs = new HashSet<>();
        StringBuilder plain = new StringBuilder(text.bytes.length);
        while (text.nextLine()) {
            String line = withoutSpelledColours(text.line());
            int from = start.reset(line).lookingAt() ? start.end() : 0;
            plain.append(line, from, line.length()).append(text.isCutOff() ? "" : "\n");
            String job = from == 0 ? null : start.group("job");
            if (job != null
                    && !job.isEmpty()
                    && !jobs.contains(job)
                    && signatures.stream().anyMatch(signature -> signature.starts(line.substring(from)))) {
                jobs.add(job);
            }
        }
        if (jobs.size() > 1) {
            notes.add("The log holds several jobs of a workflow, whose benchmarks are pooled where they look alike.");
        }
        return new LineCursor(plain);
    }

    private static String withoutSpelledColours(String line) {
        return line.indexOf('^') < 0 ? line : SPELLED_COLOUR.matcher(line).replaceAll("");
    }
}
