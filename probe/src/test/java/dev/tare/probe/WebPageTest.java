package dev.tare.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Page;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Timeline;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("process")
class WebPageTest extends Scenarios {
    private static final String STALL =
            "function stall(ms) { for (const end = performance.now() + ms; performance.now() < end; ) for (let i = 0; i < 1e5; i++) window.sum = i; }";

    private static WebPage browser;
    private Page page;

    @BeforeEach
    void openAPageThatForbidsScripts() {
        if (WebPage.installedChromium().isEmpty()) {
            lacking("a web page test: there is no chromium on PATH");
        }
        if (browser == null) {
            browser = WebPage.inChromium();
        }
        page = browser.page().context().browser().newPage();
        page.setContent("""
                <!doctype html><meta http-equiv="Content-Security-Policy" content="script-src 'none'">
                <div id="content" style="height: 5000px"></div>""");
        page.evaluate("() => { window.stall = " + STALL + "; window.turns = 0; window.seen = []; }");
    }

    @AfterEach
    void closeThePage() {
        if (page != null) {
            page.close();
        }
    }

    @AfterAll
    static void closeTheBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void aPageIsDrivenByTheSameRulesAsALoopInTheJvm() {
        Report report = scenario(phase("p", 1500)
                        .reset("async () => { await 0; content.style.height = '4000px'; };")
                        .eachFrame("seconds => seen.push(seconds) // a comment")
                        .sweep(100, 300, "y => { scrollTo(0, y); seen.push(y); }")
                        .every(Duration.ofMillis(100), "() => { if (++turns === 3 || turns === 15) stall(250); }")
                        .invariant("height", "() => content.offsetHeight"))
                .counter("turns", "() => turns")
                .rebaseline()
                .run(WebPage.of(page));

        assertThat(report.figure("p", "counter.turns")).isEqualTo(15);
        assertThat(report.figure("p", "invariant.height")).isEqualTo(4000);
        assertThat(lastGap(report, "p")).isGreaterThan(0.249);
        assertThat(report.result().benchmarks().get(0).metrics()).doesNotContainKey(PhaseMetrics.WITH_COLLECTION);
        List<?> seen = (List<?>) page.evaluate("seen");
        Driver sweep = new Driver(LoopAction.doing(() -> {}), 0, 100, 300);
        assertThat(seen).isNotEmpty();
        for (int i = 0; i < seen.size(); i += 2) {
            double seconds = ((Number) seen.get(i)).doubleValue();
            assertThat(seconds).isCloseTo(report.timeline("p").start(i / 2), within(1e-5));
            assertThat(((Number) seen.get(i + 1)).doubleValue())
                    .isCloseTo(sweep.argument(Math.round(seconds * 1e9)), within(1e-3));
        }
    }

    @Test
    void aDiagnosticRunHasStacksAndCollections() {
        Report report = scenario(
                        phase("stall", 200).every(Duration.ofMillis(200), "() => stall(500)"),
                        phase("litter", 200)
                                .every(
                                        Duration.ofMillis(200),
                                        "() => { for (let i = 0; i < 3e6; i++) seen.push({i}); stall(40); }"))
                .stacks()
                .run(WebPage.of(page));

        Timeline stall = report.timeline("stall");
        assertThat(stall.marks())
                .anyMatch(mark -> mark.gap() == stall.size() - 1 && mark.stack().contains("stall"));
        assertThat(report.figure("litter", PhaseMetrics.WITH_COLLECTION)).isPositive();
    }

    @Test
    void aStuckPageFailsTheRun() {
        assertThatThrownBy(() -> scenario(phase("p", 200).reset("() => setTimeout(() => { for (;;); })"))
                        .patience(Duration.ofMillis(500))
                        .run(WebPage.of(page)))
                .isInstanceOf(ScenarioFailure.class)
                .hasMessageContaining("no frame for 0.5 s");
    }

    @Test
    void mistakesInScriptsAreNamed() {
        assertThatThrownBy(() -> run(phase("p", 100).eachFrame("() => missing()")))
                .hasMessageContaining("missing is not defined");
        assertThatThrownBy(() -> run(phase("p", 100).eachFrame("() => {"))).hasMessageContaining("failed: SyntaxError");
        assertThatThrownBy(() -> run(phase("p", 100).invariant("height", "() => content.nothing")))
                .hasMessageContaining("'height' is not a finite number");
        assertThatThrownBy(() -> run(phase("p", 60_000).every(Duration.ofMillis(50), "() => location.reload()")))
                .hasMessageContaining("navigated");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> run(phase("p", 100).eachFrame(seconds -> {})))
                .withMessageContaining("must be scripts");
    }

    private void run(Phase phase) {
        scenario(phase).settling(Duration.ZERO).run(WebPage.of(page));
    }
}
