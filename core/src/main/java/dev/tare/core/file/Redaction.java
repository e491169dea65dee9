package dev.tare.core.file;

import dev.tare.core.model.Recording;
import dev.tare.core.model.Result;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces private folders in text that may be shared: the checkout with {@code .} and the home with {@code ~}. */
public final class Redaction {
    /** A path ends here unless its last name goes on. A full stop that ends a sentence does not continue it. */
    private static final String END = "(?![\\p{L}\\p{N}_+@~-]|\\.+[\\p{L}\\p{N}_/-])";

    /** A colour code or a written-out line break ends in a letter that is no part of the path after it. */
    private static final Pattern ESCAPE = Pattern.compile("(\\[[\\d;]*[A-Za-z]|\\\\[a-z0])$");

    private static final int LONGEST_ESCAPE = 20;

    private record Folder(String path, Pattern pattern, String mark) {}

    private final List<Folder> replacements = new ArrayList<>();

    /** Each folder may have several spellings, as through a symbolic link. */
    public Redaction(Collection<String> checkout, Collection<String> home) {
        Map<String, String> folders = new TreeMap<>(Comparator.reverseOrder()); // a folder before its parents
        home.forEach(folder -> folders.put(withoutTrailingSlash(folder), "~"));
        checkout.forEach(folder -> folders.put(withoutTrailingSlash(folder), "."));
        folders.remove("");
        folders.forEach((folder, mark) ->
                replacements.add(new Folder(folder, Pattern.compile(Pattern.quote(folder) + END), mark)));
    }

    public String apply(String text) {
        String redacted = text;
        for (Folder folder : replacements) {
            String before = redacted;
            if (before.contains(folder.path())) {
                redacted = folder.pattern()
                        .matcher(before)
                        .replaceAll(match -> startsPath(before, match.start())
                                ? folder.mark()
                                : Matcher.quoteReplacement(match.group()));
            }
        }
        return redacted;
    }

    public List<String> apply(List<String> texts) {
        return texts.stream().map(this::apply).toList();
    }

    public Result apply(Result result) {
        return new Rewriter(this::apply).apply(result);
    }

    public Recording apply(Recording recording) {
        return new Rewriter(this::apply).apply(recording);
    }

    /** True in {@code -I/home/al} and {@code file:///home/al}, false in {@code /mnt/home/al}. */
    private static boolean startsPath(String text, int index) {
        int word = index;
        while (word > 0
                && (Character.isLetterOrDigit(text.charAt(word - 1)) || "_.-".indexOf(text.charAt(word - 1)) >= 0)) {
            word--;
        }
        return word == index
                || ESCAPE.matcher(text)
                        .region(Math.max(0, word - LONGEST_ESCAPE), index)
                        .find()
                || (text.charAt(word) == '-' && (word == 0 || text.charAt(word - 1) != '/'));
    }

    private static String withoutTrailingSlash(String folder) {
        return folder.replaceFirst("/+$", "");
    }
}
