package dev.tare.examples.chat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import dev.tare.probe.Phase;
import dev.tare.probe.Scenario;
import dev.tare.probe.WebPage;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;

/** The same three phases, for {@code chat.html} in Chromium. */
final class WebScenario {
    private WebScenario() {}

    static void run(Scenario scenario, Options options) throws IOException {
        try (WebPage web = WebPage.inChromium();
                InputStream html = requireNonNull(WebScenario.class.getResourceAsStream("chat.html"))) {
            Page page = web.page();
            page.setViewportSize(Rows.WIDTH, 800);
            page.setContent(new String(html.readAllBytes(), UTF_8));
            page.evaluate(
                    "([messages, isolated]) => openRoom(messages, isolated)",
                    List.of(Fixture.messages().stream().map(Message::html).toList(), options.isolated()));
            Duration half = Duration.ofMillis(500);

            scenario.phase(phase("idle scroll", options, false).sweep(2400, 600, "scrollUp"))
                    .phase(phase("thinking stationary", options, true).every(half, "changeActivity"))
                    .phase(phase("thinking scroll", options, true)
                            .sweep(2400, 600, "scrollUp")
                            .every(half, "changeActivity"))
                    .counter("row layouts", "() => counters.layouts")
                    .counter("publications", "() => counters.publications")
                    .run(web);

            if (options.screenshot() != null) {
                page.evaluate("scrollUp(0)");
                page.screenshot(new Page.ScreenshotOptions().setPath(options.screenshot()));
            }
        }
    }

    private static Phase phase(String name, Options options, boolean thinking) {
        return Phase.named(name, options.duration())
                .reset("() => { dispatch({ thinking: " + thinking + " }); publish(); scrollUp(0); }")
                .invariant("content height", "() => scroller.scrollHeight");
    }
}
