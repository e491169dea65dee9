package dev.tare.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** {@code go test -json}: each package's output, put together again, is Go's text format. */
final class GoJsonReader {
    private GoJsonReader() {}

    static void read(LineCursor text, BenchmarkCollector found) {
        Map<String, StringBuilder> packages = new LinkedHashMap<>();
        while (text.nextLine()) {
            if (text.end > text.start && text.bytes[text.start] == '{') {
                JsonNode event = JsonDocument.of(text.line());
                if (event.isMissingNode() && text.line().startsWith("{\"Time\"")) {
                    throw MalformedFileException.atLine(
                            text.number,
                            text.isCutOff()
                                    ? "the last event stops early, as if the file were truncated"
                                    : "this event is not valid JSON");
                }
                packages.computeIfAbsent(JsonDocument.text(event.path("Package")), name -> new StringBuilder())
                        .append(JsonDocument.text(event.path("Output")));
            }
        }
        found.format("Go");
        packages.values()
                .forEach(output -> new GoReader(found)
                        .read(new LineCursor(output.toString().getBytes(UTF_8))));
    }
}
