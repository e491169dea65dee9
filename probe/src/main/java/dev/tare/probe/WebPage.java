package dev.tare.probe;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A page in a real browser, whose frames are those of {@code requestAnimationFrame}. */
public final class WebPage implements AutoCloseable {
    private final Page page;
    private final @Nullable Playwright owned;

    private WebPage(Page page, @Nullable Playwright owned) {
        this.page = page;
        this.owned = owned;
    }

    /** A page of your own Playwright, which closing this leaves open. */
    public static WebPage of(Page page) {
        return new WebPage(page, null);
    }

    /** Chromium or Chrome, where it is on {@code PATH}. */
    public static Optional<Path> installedChromium() {
        return Stream.of("chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> Stream.of(
                                System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(file -> file.isAbsolute() && Files.isExecutable(file))
                .findFirst();
    }

    /** An empty page in the installed Chromium, headless. Nothing is downloaded. */
    public static WebPage inChromium() {
        return inChromium(installedChromium()
                .orElseThrow(() -> new IllegalStateException("there is no chromium or google-chrome on PATH")));
    }

    public static WebPage inChromium(Path executable) {
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        try {
            Browser browser =
                    playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(executable));
            return new WebPage(browser.newPage(), playwright);
        } catch (RuntimeException failed) {
            playwright.close();
            throw failed;
        }
    }

    /** For opening the application, and for screenshots. */
    public Page page() {
        return page;
    }

    @Override
    public void close() {
        if (owned != null) {
            owned.close();
        }
    }

    PhaseRunner runner() {
        return new PagePhaseRunner(page);
    }
}
