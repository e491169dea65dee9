package dev.tare.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tare.core.file.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;

/** The style and script that every page carries within it. Pages get committed, so none of it is third-party code. */
final class Assets {
    static final String STYLE = read("page.css");
    static final String SCRIPT = read("charts.js");

    /** The browser itself then refuses any request, and any script but this one. */
    static final String POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-"
            + Base64.getEncoder().encodeToString(Sha256.start().digest(SCRIPT.getBytes(UTF_8))) + "'";

    private Assets() {}

    /** A browser hashes the script with plain line ends, whichever it was checked out with. */
    private static String read(String name) {
        try (InputStream stream = requireNonNull(Assets.class.getResourceAsStream(name), name)) {
            return new String(stream.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
