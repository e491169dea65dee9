package dev.tare.formats.read;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes the escapes with which tools write names into XML and Markdown. */
final class Markup {
    private static final Pattern ENTITY = Pattern.compile("&(?:(lt|gt|amp|quot|apos)|#(\\d{1,5}));");
    private static final Map<String, String> NAMED =
            Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");

    private Markup() {}

    static String unescaped(String text) {
        return ENTITY.matcher(text)
                .replaceAll(entity -> Matcher.quoteReplacement(
                        entity.group(1) != null
                                ? NAMED.getOrDefault(entity.group(1), "")
                                : Character.toString(Integer.parseInt(entity.group(2)))));
    }
}
