package dev.tare.compare.query;

import dev.tare.core.model.UsageException;
import dev.tare.core.text.Escapes;

/** The words and operators of a filter or a projection. A mistake is shown with a caret under its place. */
final class QueryScanner {
    private static final String OPERATORS = "():@,";
    private static final int LONGEST = 100_000;

    private final String option;
    private final String query;
    private int at;

    QueryScanner(String option, String query) {
        if (query.length() > LONGEST) {
            throw new UsageException(option + " is longer than the limit of " + LONGEST + " characters");
        }
        this.option = option;
        this.query = query;
    }

    boolean atEnd() {
        while (at < query.length() && Character.isWhitespace(query.charAt(at))) {
            at++;
        }
        return at == query.length();
    }

    boolean sees(char operator) {
        return !atEnd() && query.charAt(at) == operator;
    }

    boolean takes(char operator) {
        boolean there = sees(operator);
        at += there ? 1 : 0;
        return there;
    }

    boolean sees(String keyword) {
        return !atEnd() && query.startsWith(keyword, at) && endOfWord() == at + keyword.length();
    }

    boolean takes(String keyword) {
        boolean there = sees(keyword);
        at += there ? keyword.length() : 0;
        return there;
    }

    void expect(char operator, String expected) {
        if (!takes(operator)) {
            throw error("expected " + expected);
        }
    }

    /** A bare word, or one in double quotes with backslash escapes. */
    String word(String expected) {
        if (takes('"')) {
            return quoted();
        }
        if (atEnd() || endOfWord() == at || sees('-') || sees('*') || sees("AND") || sees("OR")) {
            throw error("expected " + expected);
        }
        int from = at;
        at = endOfWord();
        return query.substring(from, at);
    }

    /** Reads a regular expression after its opening slash. A slash in brackets or parentheses does not end it. */
    String regex() {
        int parentheses = 0;
        boolean inClass = false;
        for (int end = at; end < query.length(); end++) {
            char c = query.charAt(end);
            if (c == '/' && parentheses <= 0 && !inClass) {
                String regex = query.substring(at, end);
                at = end + 1;
                return regex;
            }
            end += c == '\\' ? 1 : 0;
            parentheses += inClass ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
            inClass = c == '[' || (inClass && c != ']');
        }
        throw error("this regular expression has no closing /");
    }

    UsageException error(String problem) {
        int from = Math.max(0, at - 40);
        String before = Escapes.line(query.substring(from, at));
        return new UsageException(option + ": " + problem + "\n" + before
                + Escapes.line(query.substring(at, Math.min(query.length(), at + 30))) + "\n"
                + " ".repeat(before.length()) + "^");
    }

    private String quoted() {
        for (int end = at; end < query.length(); end += query.charAt(end) == '\\' ? 2 : 1) {
            if (query.charAt(end) == '"') {
                try {
                    String word = query.substring(at, end).translateEscapes();
                    at = end + 1;
                    return word;
                } catch (IllegalArgumentException e) {
                    throw error("this text has an unknown escape; write \\\\ for a backslash");
                }
            }
        }
        throw error("this text has no closing quote");
    }

    private int endOfWord() {
        int end = at;
        while (end < query.length()
                && !Character.isWhitespace(query.charAt(end))
                && OPERATORS.indexOf(query.charAt(end)) < 0) {
            end++;
        }
        return end;
    }
}
