package dev.tare.formats.read;

import dev.tare.core.model.Source;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** BenchmarkDotNet's tables in its console log and its Markdown exports, also as pasted into a README or an issue. */
final class BenchmarkDotNetMarkdownReader {
    static final String SIGNATURE =
            "\\|*+\\s*+(?:(?:Namespace|Type)\\s*+\\|++\\s*+)*+Method\\s*+\\|(?:.*\\|)?\\s*+(?:Mean|Median)\\b";

    private static final Pattern HEADER = Pattern.compile(SIGNATURE);
    private static final Pattern BAR = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern BOLD = Pattern.compile("(\\*{1,2})(.+?)\\1");
    private static final Pattern TIME_CELL = Pattern.compile("\\|[\\s*]*+\\d[\\d.,]*+ [nuµμm]?s\\b");
    private static final Pattern ANNOUNCEMENT = Pattern.compile("// Benchmark: ([^.\\s]+)\\.");
    private static final Pattern PROCESSOR = Pattern.compile("(?:Processor=)?(.+?), \\d+ CPU, .*");
    private static final Pattern HOST = Pattern.compile("\\[Host]\\s*+: (.+)");

    private BenchmarkDotNetMarkdownReader() {}

    static void read(LineCursor text, BenchmarkCollector found) {
        BenchmarkDotNetTable table = null;
        String type = "";
        int tables = 0;
        boolean closingBar = false;
        while (text.nextUnclaimed()) {
            String line = text.head().strip();
            boolean isHeader = HEADER.matcher(line).lookingAt();
            boolean inTable = table != null && !isHeader && line.contains("|");
            if (table != null && inTable) {
                boolean isWhole = !text.isCutOff() || !closingBar || line.endsWith("|");
                if ((isWhole && table.add(text.number, cells(line)))
                        || line.chars().noneMatch(Character::isLetterOrDigit)) {
                    text.claim();
                    continue;
                }
                inTable = TIME_CELL.matcher(line).find();
            }
            if (!isHeader
                    && (TIME_CELL.matcher(line).find() || (table != null && text.isCutOff() && line.startsWith("|")))) {
                found.notes.unread(text, "the row does not fit the header of a table");
            }
            if (table != null && !inTable && !line.isEmpty()) {
                table.addTo(found, type, ++tables);
                table = null;
            }
            Matcher announcement = ANNOUNCEMENT.matcher(line);
            if (isHeader) {
                table = new BenchmarkDotNetTable(cells(line.replace("||", "|")));
                closingBar = line.endsWith("|");
            } else if (announcement.lookingAt()) {
                type = announcement.group(1);
            } else {
                describeHost(line, found);
            }
        }
        if (table != null) {
            table.addTo(found, type, ++tables);
        }
    }

    private static void describeHost(String line, BenchmarkCollector found) {
        Matcher processor = PROCESSOR.matcher(line);
        Matcher host = HOST.matcher(line);
        if (line.contains(" CPU, ") && processor.matches()) {
            found.fact(Source.CPU, processor.group(1));
        } else if (host.matches()) {
            found.fact(Source.TOOLCHAIN, host.group(1));
            if (line.contains(" DEBUG") || line.contains("[AttachedDebugger]")) {
                found.debugBuild(BenchmarkDotNetReader.DEBUG);
            }
        }
    }

    /** Some dialects have no bar before the first cell, and mark the first row of a group with bold or a caret. */
    private static List<String> cells(String line) {
        String inner = line.replaceFirst("^\\|", "").replaceFirst("\\|( \\^)?$", "");
        return Stream.of(BAR.split(inner, -1))
                .map(String::strip)
                .map(cell -> {
                    Matcher bold = BOLD.matcher(cell);
                    return Markup.unescaped(bold.matches() ? bold.group(2) : cell)
                            .replace("\\|", "|");
                })
                .toList();
    }
}
