package dev.tare.bench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tare.bench.Contract;
import dev.tare.bench.Implementation;
import dev.tare.bench.Matrix;
import dev.tare.bench.Race;
import dev.tare.bench.run.MatrixDeclaration.ClaimInfo;
import dev.tare.bench.run.MatrixDeclaration.ContractInfo;
import dev.tare.bench.run.MatrixDeclaration.EntryInfo;
import dev.tare.bench.run.MatrixDeclaration.WorkloadInfo;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeclarationTest {
    /** A matrix that lacks only the rival's entry. */
    private record Start(Race race, Contract<String, String> trim, Implementation ours, Implementation rival) {
        Contract<String, String> whole() {
            trim.by(rival, String::strip);
            return trim;
        }
    }

    private static Matrix trimming(Consumer<Start> rest) {
        return race -> {
            Implementation rival = race.competitor("rival", "2");
            Implementation ours = race.own("ours", "1");
            Contract<String, String> trim = race.contract("trim", String::trim);
            trim.workload("short", 5, random -> {
                        throw new AssertionError("declaring generates nothing");
                    })
                    .label("size", 10);
            trim.by(ours, String::trim);
            rest.accept(new Start(race, trim, ours, rival));
        };
    }

    private static void assertRefused(String message, Consumer<Start> rest) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MatrixDeclaration.of(trimming(rest)))
                .withMessageContaining(message);
    }

    @Test
    void describesAMatrixWithTheOwnImplementationFirst() {
        MatrixDeclaration declaration = MatrixDeclaration.of(trimming(start -> start.whole()
                .items("words", String::length)
                .claim("short", 2)
                .unsupported(start.race().competitor("third", "3"), "cannot trim")));
        assertThat(declaration.contracts())
                .containsExactly(new ContractInfo(
                        "trim",
                        null,
                        "words/s",
                        List.of(new WorkloadInfo("short", 1, 5, Map.of("size", "10"))),
                        List.of(
                                new EntryInfo("ours", "1", true, null),
                                new EntryInfo("rival", "2", false, null),
                                new EntryInfo("third", "3", false, "cannot trim"))));
        assertThat(declaration.claims()).containsExactly(new ClaimInfo("trim", "short", 2, List.of("rival")));
    }

    @Test
    void narrowsAClaimToNamedCompetitors() {
        MatrixDeclaration declaration = MatrixDeclaration.of(trimming(start -> {
            Implementation third = start.race().competitor("third", "3");
            start.whole().claim("short", 1.5, third).by(third, String::strip);
        }));
        assertThat(declaration.claims()).containsExactly(new ClaimInfo("trim", "short", 1.5, List.of("third")));
    }

    @Test
    void refusesAmbiguousNames() {
        assertRefused(
                "the matrix declares the contract 'trim' twice", s -> s.race().contract("trim", x -> x));
        assertRefused(
                "the matrix declares the implementation 'ours' twice",
                s -> s.race().competitor("ours", "1"));
        assertRefused(
                "'trim' declares the workload 'short' twice", s -> s.trim().workload("short", 1, random -> ""));
        assertRefused(
                "'trim' declares the implementation 'ours' twice", s -> s.trim().unsupported(s.ours(), "no"));
        assertRefused("holds a '/'", s -> s.race().contract("a/b", x -> x));
        assertRefused("must be one line", s -> s.trim().workload("a\nb", 1, random -> ""));
        assertRefused("must be one line", s -> s.trim().unsupported(s.rival(), " "));
        assertRefused("is taken", s -> s.trim().workload("a", 1, random -> "").label("workload", 1));
    }

    @Test
    void refusesAnIncompleteMatrix() {
        assertRefused("nothing is said of 'rival' in contract 'trim'", s -> {});
        assertRefused(
                "'rival' in contract 'trim' has no timed operation",
                s -> s.trim().by(s.rival()).prepare(x -> x));
        assertRefused("contract 'empty' declares no workload", s -> {
            s.whole();
            s.race().contract("empty", x -> x);
        });
        assertRefused("exactly one race.own(...), and has 2", s -> s.race().own("also", "1"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MatrixDeclaration.of(race -> race.competitor("rival", "1")))
                .withMessageContaining("exactly one race.own(...), and has 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MatrixDeclaration.of(race -> race.own("ours", "1")))
                .withMessage("the matrix declares no contract");
        assertRefused(
                "declare() threw java.lang.NumberFormatException",
                s -> s.trim().claim("short", Double.parseDouble("x")));
    }

    @Test
    void refusesChecksThatCouldNotFail() {
        assertRefused(
                "'ours' in contract 'trim' needs count(...)", s -> s.whole().count(String::length));
        assertRefused(
                "'ours' in contract 'trim' needs inState(...)", s -> s.whole().state("cold"));
        assertRefused(
                "so the contract needs state(...)",
                s -> s.trim().by(s.rival(), x -> x).inState(String::isEmpty));
        assertRefused(
                "so the contract needs count(...)",
                s -> s.trim().by(s.rival(), x -> x).count(String::length));
        assertRefused(
                "has no rejected input 'typo'",
                s -> s.trim().by(s.rival(), x -> x).rejectsWith("typo", Exception.class));
        assertRefused(
                "declares its throughput twice",
                s -> s.trim().bytes(String::length).outputBytes(String::length));
        assertRefused(
                "must come before",
                s -> s.trim().by(s.rival()).prepareEachCall(x -> x).prepare(x -> x));
    }

    @Test
    void refusesClaimsThatCannotBeChecked() {
        assertRefused("has no workload 'long'; it has 'short'", s -> s.whole().claim("long", 2));
        assertRefused(
                "is report-only: unequal", s -> s.whole().claim("short", 2).reportOnly("unequal"));
        assertRefused("needs a factor above 0, not NaN", s -> s.whole().claim("short", Double.NaN));
        assertRefused(
                "has no competitor that supports",
                s -> s.trim().unsupported(s.rival(), "no").claim("short", 2));
        assertRefused("names 'ours', which is no competitor", s -> s.whole().claim("short", 2, s.ours()));
    }

    @Test
    void readsVersionsFromJarsAndNeverGuesses() {
        assertThat(JarVersions.of("junit", Test.class)).matches("\\d+\\.\\d+\\.\\d+");
        assertThat(JarVersions.of("jdk", String.class))
                .isEqualTo(Runtime.version().toString());
        assertRefused(
                "is not in a jar; give the version as a string", s -> s.race().competitor("local", Race.class));
        assertRefused(
                "is packed together with the matrix", s -> s.race().competitor("shaded", CorrectnessCheckTest.class));
    }

    @Test
    void readsTheVersionInAJarsNameWhereItsManifestHasNone(@TempDir Path folder) throws Exception {
        Path jar = folder.resolve("some-lib-2-4.1.0-jre.jar");
        try (var out = new JarOutputStream(Files.newOutputStream(jar));
                var in = Race.class.getResourceAsStream("Race.class")) {
            out.putNextEntry(new JarEntry("dev/tare/bench/Race.class"));
            in.transferTo(out);
        }
        try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            assertThat(JarVersions.of("lib", loader.loadClass(Race.class.getName())))
                    .isEqualTo("4.1.0-jre");
        }
    }
}
