package dev.tare.probe;

import static dev.tare.probe.ScenarioSettings.MILLISECOND;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.TimeoutError;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs phases in a browser. The drivers run in the page, by {@code page.js}, since a call to this JVM in every frame
 * would be most of what was measured. The frames' times are fetched once a second.
 */
record PagePhaseRunner(Page page) implements PhaseRunner {
    private static final long BATCH_MILLIS = 1000;

    @Override
    public String toolkit() {
        return "web";
    }

    @Override
    public void check(Phase phase, ScenarioSettings settings) {
        Preconditions.require(
                phase.stepsAfterReset(settings).allMatch(LoopAction.Script.class::isInstance),
                "in a web page, the drivers, invariants and counters of '" + phase.name + "' must be scripts");
    }

    @Override
    public PhaseRecording run(Phase phase, ScenarioSettings settings, ControlThread control)
            throws PhaseAbortedException {
        try {
            for (LoopAction reset : phase.resets) {
                if (reset instanceof LoopAction.Script) {
                    ask("async () => { await " + source(reset) + "(); return '{}'; }", settings);
                } else {
                    reset.call(0);
                }
            }
            return record(phase, settings);
        } catch (TimeoutError silent) {
            throw new PhaseAbortedException(PhaseAbortedException.silence(settings), silent);
        } catch (RuntimeException | AssertionError thrown) {
            throw new PhaseAbortedException(
                    thrown instanceof PlaywrightException ? pageMessage(thrown) : thrown.toString(), thrown);
        }
    }

    private PhaseRecording record(Phase phase, ScenarioSettings settings) throws PhaseAbortedException {
        PageProfile profile = null;
        if (settings.stacks()) {
            ask("() => '{}'", settings); // the profiler's calls have no time limit, so the page must answer first
            profile = new PageProfile(page);
        }
        FrameLog frames = new FrameLog(phase, settings);
        JsonObject look = ask("() => (" + program() + ")(" + plan(phase, settings) + ")", settings);
        JsonObject batch;
        do {
            batch = ask(
                    "() => globalThis[Symbol.for('tare')]?.next() ?? '{\"error\": \"the page navigated away\"}'",
                    settings);
            if (batch.has("error")) {
                throw new PhaseAbortedException(batch.get("error").getAsString(), null);
            }
            batch.getAsJsonArray("times").forEach(time -> frames.add(Math.round(time.getAsDouble() * MILLISECOND)));
        } while (!batch.has("invariants"));
        long age = System.currentTimeMillis() - batch.get("began").getAsLong();
        PhaseRecording recording = new PhaseRecording(
                frames,
                System.nanoTime() - age * MILLISECOND,
                profile != null,
                new GapStacks(),
                configuration(look),
                named(settings.counters(), batch.getAsJsonArray("counters")),
                named(phase.invariants, batch.getAsJsonArray("invariants")));
        if (profile != null) {
            profile.explain(recording, batch.get("origin").getAsDouble(), settings);
        }
        return recording;
    }

    /** Uses {@code waitForFunction} for its time limit. A string comes back without a second request. */
    private JsonObject ask(String function, ScenarioSettings settings) {
        JSHandle answer = page.waitForFunction(
                function,
                null,
                new Page.WaitForFunctionOptions().setTimeout(BATCH_MILLIS + millis(settings.patience())));
        return JsonParser.parseString((String) answer.jsonValue()).getAsJsonObject();
    }

    private Map<String, String> configuration(JsonObject look) {
        Browser browser = page.context().browser();
        Map<String, String> configuration = DisplayConfiguration.of(
                look.get("font").getAsString(),
                look.get("size").getAsDouble(),
                look.get("width").getAsDouble(),
                look.get("height").getAsDouble(),
                look.get("scale").getAsDouble());
        configuration.put("viewport", look.get("viewport").getAsString());
        configuration.put(
                "browser", browser == null ? "unknown" : browser.browserType().name());
        return configuration;
    }

    private static String plan(Phase phase, ScenarioSettings settings) {
        Stream<String> drivers = phase.drivers.stream()
                .map(driver -> "{step: %s, period: %s, range: %s, speed: %s}"
                        .formatted(source(driver.step()), millis(driver.period()), driver.range(), driver.speed()));
        return "{duration: %s, settling: %s, batch: %s, sample: %s, drivers: %s, counters: %s, invariants: %s}"
                .formatted(
                        millis(phase.nanos),
                        millis(settings.settling()),
                        BATCH_MILLIS,
                        new JsonPrimitive(DisplayConfiguration.SAMPLE),
                        array(drivers),
                        array(settings.counters().values().stream().map(PagePhaseRunner::source)),
                        array(phase.invariants.values().stream().map(PagePhaseRunner::source)));
    }

    private static Map<String, Double> named(Map<String, LoopAction> steps, JsonArray values) {
        Map<String, Double> named = new LinkedHashMap<>();
        for (String name : steps.keySet()) {
            JsonElement value = values.get(named.size());
            named.put(name, value.isJsonNull() ? Double.NaN : value.getAsDouble());
        }
        return named;
    }

    /** The line break ends a comment that the script may end with. */
    private static String source(LoopAction step) {
        return "(" + ((LoopAction.Script) step).source().strip().replaceFirst(";$", "") + "\n)";
    }

    private static String array(Stream<String> items) {
        return items.collect(joining(", ", "[", "]"));
    }

    private static double millis(long nanos) {
        return nanos / 1e6;
    }

    /** Playwright wraps the page's message in one with the driver's own stack. */
    private static String pageMessage(Throwable thrown) {
        return String.valueOf(thrown.getMessage())
                .replaceFirst("^Error \\{\\s*message='", "")
                .lines()
                .findFirst()
                .orElse("");
    }

    private static String program() {
        try (InputStream source = requireNonNull(PagePhaseRunner.class.getResourceAsStream("page.js"))) {
            return new String(source.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
