package dev.tare.process.command;

import dev.tare.core.model.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A command line split as a POSIX shell would split it.
 *
 * @param shellFeature the first thing in the line that only a shell understands, or null
 */
public record ShellWords(List<String> words, @Nullable String shellFeature) {
    private static final String SPECIAL = "|&;<>()$`*?[\n";
    private static final Pattern ASSIGNMENT = Pattern.compile("\\s*([A-Za-z_]\\w*=)");
    private static final Pattern BRACES = Pattern.compile("\\{[^\\s{}'\"]*(,|\\.\\.)[^\\s{}'\"]*}");

    /** Keywords, and the builtins that are not also programs. */
    private static final Set<String> SHELL_ONLY = Set.of(("! { . : alias bg break case cd command continue eval"
                    + " exec exit export fg for getopts hash if jobs read readonly return set shift source"
                    + " times trap type ulimit umask unalias unset until wait while")
            .split(" ", -1));

    /** Throws {@link UsageException} for an open quote, unless something before it already needs a shell. */
    public static ShellWords of(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        String feature = null;
        char quote = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == quote) {
                quote = 0;
            } else if (quote == '\'') {
                word.append(c);
            } else if (c == '\\'
                    && i + 1 < line.length()
                    && (quote == 0 || "$`\"\\\n".indexOf(line.charAt(i + 1)) >= 0)) {
                if (line.charAt(++i) != '\n') {
                    word.append(line.charAt(i));
                    inWord = true;
                }
            } else if (quote == 0 && (c == '\'' || c == '"')) {
                quote = c;
                inWord = true;
            } else {
                if (feature == null && isSpecial(line, i, quote != 0, inWord)) {
                    feature = c == '\n' ? "a line break" : "'" + c + "'";
                }
                if (quote != 0 || (c != ' ' && c != '\t' && c != '\n')) {
                    word.append(c);
                    inWord = true;
                } else if (inWord) {
                    words.add(word.toString());
                    word.setLength(0);
                    inWord = false;
                }
            }
        }
        if (quote != 0 && feature == null) {
            throw new UsageException("a " + quote + " is never closed in: " + line);
        }
        if (inWord) {
            words.add(word.toString());
        }
        Matcher assignment = ASSIGNMENT.matcher(line);
        if (assignment.lookingAt()) {
            feature = "'" + assignment.group(1) + "'";
        } else if (!words.isEmpty() && SHELL_ONLY.contains(words.getFirst())) {
            feature = "'" + words.getFirst() + "'";
        }
        return new ShellWords(List.copyOf(words), feature);
    }

    private static boolean isSpecial(String line, int index, boolean inDoubleQuotes, boolean inWord) {
        char c = line.charAt(index);
        if (c == '$') { // a lone $, as in the pattern ^$, expands to nothing else
            return index + 1 < line.length()
                    && !Character.isWhitespace(line.charAt(index + 1))
                    && !(inDoubleQuotes && line.charAt(index + 1) == '"');
        }
        if (inDoubleQuotes) {
            return c == '`';
        }
        return SPECIAL.indexOf(c) >= 0
                || (!inWord && (c == '~' || c == '#'))
                || (c == '{'
                        && BRACES.matcher(line).region(index, line.length()).lookingAt());
    }
}
