package dev.tare.formats.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** {@code go test -json}: each package's output, put together again, is Go's text format. */
final class GoJsonReader {
    static final String SIGNATURE = "\\{(?:\"Time\": ?\"[^\"]*+\", ?)?\"Action\": ?\"|\\{\"ImportPath\":";

    private static final Pattern EVENT = Pattern.compile(SIGNATURE + "|\\{\"Time\"");

    /** One package's text, and for each line of it the line of the file on which it ends. */
    private record Output(StringBuilder text, List<Integer> lines) {}

    private GoJsonReader() {}

    static void read(LineCursor text, BenchmarkCollector found) {
        Map<String, Output> packages = new LinkedHashMap<>();
        while (text.nextUnclaimed()) {
            if (EVENT.matcher(text.head().stripLeading()).lookingAt()) {
                text.claim();
                JsonNode event = JsonDocument.of(text.line());
                if (event.isMissingNode()) {
                    found.notes.unread(text, "this event is not valid JSON");
                }
                Output output = packages.computeIfAbsent(
                        JsonDocument.text(event.path("Package")),
                        name -> new Output(new StringBuilder(), new ArrayList<>()));
                String printed = JsonDocument.text(event.path("Output")).replace("\r", "");
                output.text().append(printed);
                printed.chars()
                        .filter(c -> c == '\n')
                        .forEach(c -> output.lines().add(text.number));
            }
        }
        for (Output output : packages.values()) {
            GoReader.read(
                    new LineCursor(output.text()),
                    line -> line <= output.lines().size() ? output.lines().get(line - 1) : text.number,
                    found);
        }
    }
}
