import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tare.bench.Matrix;
import dev.tare.bench.run.MatrixDeclaration;
import dev.tare.bench.run.CorrectnessException;
import dev.tare.core.model.Result;
import dev.tare.probe.FrameSource;
import dev.tare.probe.Phase;
import dev.tare.probe.Report;
import dev.tare.probe.Scenario;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTest {
    @Test
    void thisIsJava17() {
        assumeTrue(Runtime.version().feature() == 17 || "true".equals(System.getenv("CI")), "there is no JDK 17");
        assertEquals(17, Runtime.version().feature());
    }

    @Test
    void aMatrixGoesThroughItsGate() throws Exception {
        MatrixDeclaration declared = MatrixDeclaration.of(race -> {
            var sum = race.contract("sum", (int[] in) -> Arrays.stream(in).sum());
            sum.workload("digits", 1, random -> random.ints(100, 1, 10).toArray());
            sum.by(race.own("fold", "1"), in -> Arrays.stream(in).reduce(0, Integer::sum));
            sum.by(race.competitor("hasty", "1"), in -> in[0]);
        });
        declared.open("sum", "digits", "fold").checkBefore();
        assertThrows(CorrectnessException.class, () -> declared.open("sum", "digits", "hasty").checkBefore());
    }

    @Test
    void aScenarioIsMeasuredAndSaved(@TempDir Path folder) throws Exception {
        ExecutorService loop = Executors.newSingleThreadExecutor();
        try {
            Report report = Scenario.named("loop")
                    .phase(Phase.named("idle", Duration.ofMillis(500)).invariant("answer", () -> 42))
                    .baselines(folder)
                    .rebaseline()
                    .saveIn(folder)
                    .run(FrameSource.of(loop));
            assertEquals(42, report.figure("idle", "invariant.answer"));
            assertTrue(Files.readString(report.file()).contains("idle"));
        } finally {
            loop.shutdown();
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {Result.class, Matrix.class, Scenario.class})
    void sourcesAndJavadocAreInstalled(Class<?> type) throws Exception {
        String jar = Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
        String name = type.getName().replace('.', '/');
        try (ZipFile sources = new ZipFile(jar.replaceFirst("\\.jar$", "-sources.jar"));
                ZipFile javadoc = new ZipFile(jar.replaceFirst("\\.jar$", "-javadoc.jar"))) {
            assertNotNull(sources.getEntry(name + ".java"));
            assertNotNull(javadoc.getEntry(name + ".html"));
        }
    }
}
