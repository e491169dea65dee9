package dev.tare.evidence.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tare.core.model.Result;
import dev.tare.formats.read.ResultReader;
import dev.tare.report.view.PageVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The pages of published bundles. If a kept page no longer passes, what users have published no longer verifies: see
 * {@link PageVersion}. Never write a kept page anew.
 */
class BundlePagesTest {
    static final Path KEPT = Path.of("../cli/src/test/resources");
    static final Path OF_EVERY_KIND = KEPT.resolve("released-7656462-kinds/bundle");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "released-7656462/bundle, released-7656462/bundle, V1",
        "released-7656462-kinds/bundle, released-7656462-kinds/bundle, V1",
        "released-7656462-kinds/bundle, pages-of-format-2, V2"
    })
    void everyVersionStillWritesItsPages(String withResult, String withPages, PageVersion version) throws IOException {
        for (Map.Entry<String, String> page :
                Bundle.pages(result(KEPT.resolve(withResult)), version).entrySet()) {
            assertThat(page.getValue())
                    .isEqualTo(Bundle.text(KEPT.resolve(withPages).resolve(page.getKey())));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRewordedPageFailsWhicheverVersionTheManifestClaims(PageVersion writtenBy) throws IOException {
        Result result = result(OF_EVERY_KIND);
        Map<String, String> honest = Bundle.pages(result, writtenBy);
        List<UnaryOperator<String>> rewordings = List.of(
                page -> page.replace("no general ranking", "a general ranking"),
                page -> page.replace("undecided", "passed"),
                page -> page.replace("better", "\0").replace("worse", "better").replace("\0", "worse"),
                page -> page.replaceFirst("(?m)^.*Gate undecided.*\n", ""),
                page -> page + "This is the fastest tool there is.\n");

        assertThat(faults(honest, result, writtenBy)).isEmpty();
        for (String file : honest.keySet()) {
            for (UnaryOperator<String> rewording : rewordings) {
                Map<String, String> forged = new HashMap<>(honest);
                forged.put(file, rewording.apply(honest.get(file)));
                for (PageVersion claimed : PageVersion.values()) {
                    assertThat(faults(forged, result, claimed)).anyMatch(fault -> fault.startsWith(file));
                }
            }
        }
    }

    @Test
    void aManifestNamesItsVersionAndRefusesALaterOne() throws IOException {
        Path bundle = Bundle.write(result(OF_EVERY_KIND), folder);

        assertThat(Manifest.read(bundle).orElseThrow().version()).isEqualTo(PageVersion.CURRENT);
        assertThat(Manifest.read(OF_EVERY_KIND).orElseThrow().version()).isEqualTo(PageVersion.V1);
        Files.writeString(bundle.resolve(Manifest.NAME), "format = 99\n");
        assertThatThrownBy(() -> Manifest.read(bundle)).hasMessageContaining("needs a newer tare");
        Files.writeString(bundle.resolve(Manifest.NAME), "format = 0\n");
        assertThat(Manifest.read(bundle)).isEmpty();
    }

    static Result result(Path bundle) {
        return ResultReader.read(bundle.resolve(Bundle.RESULT));
    }

    private List<String> faults(Map<String, String> pages, Result result, PageVersion claimed) throws IOException {
        for (Map.Entry<String, String> page : pages.entrySet()) {
            Files.writeString(folder.resolve(page.getKey()), page.getValue());
        }
        return Verification.checkPages(folder, result, claimed).stream()
                .filter(finding -> finding.kind() == BundleFinding.Kind.FAULT)
                .map(BundleFinding::text)
                .toList();
    }
}
