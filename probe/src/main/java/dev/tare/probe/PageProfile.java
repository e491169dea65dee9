package dev.tare.probe;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Chromium's sampling profiler, for a diagnostic run. It is the only source of a page's stacks and collections. */
final class PageProfile {
    private static final String COLLECTOR = "(garbage collector)";
    private static final String IDLE = "(idle)";

    private final CDPSession session;
    private final Map<Integer, JsonObject> calls = new HashMap<>();
    private final Map<Integer, Integer> callers = new HashMap<>();

    PageProfile(Page page) {
        session = page.context().newCDPSession(page);
        session.send("Performance.enable");
        session.send("Profiler.enable");
        session.send("Profiler.start");
    }

    /** Stops profiling and marks the long gaps. The origin is the page's {@code performance.now()} at the start. */
    void explain(PhaseRecording recording, double originMillis, ScenarioSettings settings) {
        JsonObject profile = session.send("Profiler.stop").getAsJsonObject("profile");
        long micros = profile.get("startTime").getAsLong() - Math.round(1e6 * navigationStart() + 1e3 * originMillis);
        session.detach();
        for (JsonElement element : profile.getAsJsonArray("nodes")) {
            JsonObject node = element.getAsJsonObject();
            int id = node.get("id").getAsInt();
            calls.put(id, node.getAsJsonObject("callFrame"));
            if (node.has("children")) {
                node.getAsJsonArray("children").forEach(child -> callers.put(child.getAsInt(), id));
            }
        }
        JsonArray samples = profile.getAsJsonArray("samples");
        JsonArray deltas = profile.getAsJsonArray("timeDeltas");
        for (int i = 0; i < samples.size(); i++) {
            micros += deltas.get(i).getAsLong();
            int gap = recording.frames().gapAt(micros);
            if (gap >= 0 && 1000 * recording.frames().length(gap) > settings.longGap()) {
                List<String> stack = stack(samples.get(i).getAsInt());
                if (stack.contains(COLLECTOR)) {
                    recording.frames().markCollection(gap);
                }
                if (!stack.contains(IDLE)) {
                    recording.stacks().add(gap, stack);
                }
            }
        }
    }

    /** The zero of the page's clock, in seconds on the profiler's clock. */
    private double navigationStart() {
        return session.send("Performance.getMetrics").getAsJsonArray("metrics").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(metric -> metric.get("name").getAsString().equals("NavigationStart"))
                .findFirst()
                .orElseThrow()
                .get("value")
                .getAsDouble();
    }

    /** The root has no caller, and is left out. A URL's query can hold a secret, and a data URL is the whole page. */
    private List<String> stack(int node) {
        List<String> stack = new ArrayList<>();
        for (int id = node; callers.containsKey(id); id = requireNonNull(callers.get(id))) {
            JsonObject call = requireNonNull(calls.get(id));
            String function = call.get("functionName").getAsString();
            String url = call.get("url").getAsString();
            String file = url.startsWith("data:")
                    ? ""
                    : url.replaceFirst("[?#].*", "").replaceFirst(".*/", "");
            stack.add((function.isEmpty() ? "(anonymous)" : function)
                    + (file.isEmpty()
                            ? ""
                            : " (" + file + ":" + (call.get("lineNumber").getAsInt() + 1) + ")"));
        }
        return stack;
    }
}
