package dev.tare.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ColorScheme;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Result;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The page in real Chromium. It leaves screenshots in target/screenshots. */
@Tag("process")
class BrowserTest {
    private static final String MARKUP = "</script><script>alert(1)</script><img src=x onerror=alert(2)>\"'&amp;<!--";

    /** For each canvas, how many of its pixels have the colour of a series. */
    private static final String INKED = """
            () => [...document.querySelectorAll('canvas')].map(canvas => {
              const style = getComputedStyle(document.documentElement);
              const inks = [0, 1].map(i => parseInt(style.getPropertyValue('--s' + i).slice(1), 16));
              const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
              let count = 0;
              for (let i = 0; i < data.length; i += 4) {
                const rgb = [data[i], data[i + 1], data[i + 2]];
                count += data[i + 3] > 60 && inks.some(ink => rgb.every((c, k) => Math.abs(c - (ink >> 16 - 8 * k & 255)) < 5));
              }
              return count;
            })""";

    private static Playwright playwright;
    private static Browser browser;

    @TempDir
    Path folder;

    private final List<String> trouble = new ArrayList<>();

    @BeforeAll
    static void startChromium() {
        Optional<Path> chromium = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser").map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent() || "true".equals(System.getenv("CI")), "there is no chromium on PATH");
        assertThat(chromium).as("chromium on PATH").isPresent();
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium.get())
                        .setChromiumSandbox(!System.getProperty("user.name").equals("root"))
                        .setArgs(List.of(
                                "--disable-gpu",
                                "--disable-quic",
                                "--disable-background-networking",
                                "--disable-component-update",
                                "--disable-sync")));
    }

    @AfterAll
    static void stopChromium() {
        if (playwright != null) {
            playwright.close();
        }
    }

    @AfterEach
    void nothingWasRequestedOrWentWrong() {
        browser.contexts().forEach(context -> context.close());
        assertThat(trouble).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1200, LIGHT", "360, DARK"})
    void drawsEveryKindWithinTheScreen(int width, ColorScheme scheme) throws IOException {
        Page page = open(
                new Browser.NewPageOptions().setViewportSize(width, 800).setColorScheme(scheme),
                Results.commands(),
                Results.scaling(),
                Results.matrix(),
                Results.phases(720));
        page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target", "screenshots", width + ".png")));

        for (String kind : List.of("histogram", "order", "scaling", "timeline")) {
            assertThat(page.locator("figure." + kind + " canvas").count())
                    .as(kind)
                    .isPositive();
        }
        assertEveryChartIsInked(page);
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(width);
        assertThat(page.evaluate("[...document.querySelectorAll('.scroll')].some(e => e.scrollWidth > e.clientWidth)"))
                .isEqualTo(false);
        assertThat(page.evaluate("getComputedStyle(document.body).backgroundColor"))
                .isEqualTo(scheme == ColorScheme.DARK ? "rgb(16, 19, 24)" : "rgb(246, 247, 249)");
    }

    @Test
    void redrawsForAnotherThemeAndWidth() throws IOException {
        Page page = open(new Browser.NewPageOptions(), Results.commands());
        page.evaluate("window.first = document.querySelector('canvas')");
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        page.waitForCondition(() -> page.evaluate("window.first.isConnected").equals(false));
        assertEveryChartIsInked(page);

        page.setViewportSize(400, 800);
        page.waitForCondition(() -> (int) page.evaluate("document.querySelector('canvas').clientWidth") < 400);
        assertThat(page.locator("canvas").count()).isEqualTo(2);
    }

    @Test
    void placesEachIntervalOnTheSideOfItsVerdict() throws IOException {
        Page page = open(new Browser.NewPageOptions(), Results.commands());
        double none = page.locator(".axis line").first().boundingBox().x;
        var slower = page.locator(".forest .bad line").boundingBox();
        var same = page.locator(".forest .same use").boundingBox();

        assertThat(slower.x).isGreaterThan(none + 100);
        assertThat(same.x + same.width / 2).isCloseTo(none, within(25.0));
    }

    @Test
    void markupInNamesStaysText() throws IOException {
        Page page = open(new Browser.NewPageOptions(), Results.named(MARKUP));

        assertThat(page.locator("script").count()).isOne();
        assertThat(page.locator("img").count()).isZero();
        for (String place : List.of(".forest", ".notice", ".card", ".matrix", ".facts", ".caveats")) {
            assertThat(page.locator(place).first().textContent()).as(place).contains(MARKUP);
        }
        assertEveryChartIsInked(page);
    }

    @Test
    void drawsAFoldedCardOnceItIsOpened() throws IOException {
        Page page = open(new Browser.NewPageOptions(), Results.many(50));
        Locator last = page.locator(".card").last();
        assertThat(page.locator("canvas").count()).isEqualTo(4);

        page.locator(".rest > summary").click();
        last.locator("summary").first().click();
        last.locator("figure.order canvas").waitFor();
        assertThat(page.locator("canvas").count()).isEqualTo(6);
        assertEveryChartIsInked(page);
    }

    @Test
    void drawsConstantZeroNegativeAndExtremeSamples() throws IOException {
        List<Benchmark> odd = Stream.of(
                        new double[] {0, 0, 0}, new double[] {-3, 0, 2}, new double[] {1e-12, 1e3, 1e9}, new double[] {
                            1, 1 + 1e-12, 1 + 2e-12
                        })
                .map(samples -> Results.timed(Identity.named(Arrays.toString(samples)), samples))
                .toList();
        Page page = open(new Browser.NewPageOptions(), Results.of(odd, List.of()));

        assertThat(page.locator("canvas").count()).isEqualTo(8);
        assertEveryChartIsInked(page);
    }

    @Test
    void verdictsAndTablesNeedNoScript() throws IOException {
        Page page = open(new Browser.NewPageOptions().setJavaScriptEnabled(false), Results.commands());

        assertThat(page.locator(".forest .bad use").isVisible()).isTrue();
        assertThat(page.locator("main").innerText()).contains("slower", "p25–p75", "Example CPU");
    }

    private Page open(Browser.NewPageOptions options, Result... results) throws IOException {
        String address = Files.writeString(folder.resolve("report.html"), Results.page(results))
                .toUri()
                .toString();
        Page page = browser.newPage(options);
        page.onRequest(request -> trouble.addAll(request.url().equals(address) ? List.of() : List.of(request.url())));
        page.onPageError(trouble::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                trouble.add(message.text());
            }
        });
        page.onDialog(dialog -> {
            trouble.add("dialog: " + dialog.message());
            dialog.dismiss();
        });
        page.navigate(address);
        return page;
    }

    private static void assertEveryChartIsInked(Page page) {
        assertThat((List<?>) page.evaluate(INKED))
                .hasSize(page.locator(".card[open] figure").count())
                .isNotEmpty()
                .allMatch(pixels -> (int) pixels > 10);
    }
}
