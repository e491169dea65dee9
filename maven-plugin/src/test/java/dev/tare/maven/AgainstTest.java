package dev.tare.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("process")
class AgainstTest extends ProjectSandbox {
    private static final String DEPENDENCY = "new String(getClass().getResourceAsStream(\"/version\").readAllBytes())";

    /** The revision has no benchmark, no JMH and no plugin, and its dependency's version is in maven.config. */
    @Test
    void eachSideRunsItsOwnCodeSiblingAndDependency() throws Exception {
        install("versioned", "1");
        install("versioned", "2");
        String own = dependency("sample:lib:1:compile") + dependency("sample:${chosen}:${its.version}:compile");
        String profile =
                "<profiles><profile><id>extra</id><modules><module>lib</module></modules></profile></profiles>";
        pom("", "top", modules("the app") + profile, "");
        pom("lib", "lib", "", "");
        pom("the app", "app", needs(own), "");
        write(".mvn/maven.config", "-Dits.version=1\n");
        code("lib", "Lib", "old lib");
        code("the app", "App", "old app");
        commit();

        pom("", "top", modules("the app") + profile, PLUGIN);
        pom("the app", "app", needs(own, JMH), "");
        write(".mvn/maven.config", "-Dits.version=2\n");
        code("lib", "Lib", "new lib");
        code("the app", "App", "new app");
        benchmark("the app", "AppBench", "String.join(\", \", App.name(), Lib.name(), " + DEPENDENCY + ")", "");
        maven(
                        "tare:bench",
                        "-Pextra",
                        "-Dchosen=versioned",
                        "-Dsome.password=hunter2",
                        "-Dtare.smoke",
                        "-Dtare.against=main",
                        "-Dtare.overlay=the app/src/test/java")
                .succeeded();
        assertThat(calls()).containsOnly("old app, old lib, 1", "new app, new lib, 2");
        assertThat(result("the app/.artifacts/tare")).contains("working tree").doesNotContain("hunter2");
    }

    @Test
    void anInstalledCopyOfASiblingIsNeverCompared() throws Exception {
        install("sibling", "1");
        pom("", "top", modules("sibling", "app"), "");
        pom("sibling", "sibling", "", "");
        pom("app", "app", needs(JMH, dependency("sample:sibling:1:compile")), PLUGIN);
        write("sibling/src/main/resources/version", "committed");
        benchmark("app", "AppBench", DEPENDENCY, "");
        commit();
        write("sibling/src/main/resources/version", "edited");

        assertThat(mavenIn("app", "tare:bench", "-Dtare.smoke", "-Dtare.against=main")
                        .failed())
                .contains("sibling is made by sibling/pom.xml", "nothing was measured");
        assertThat(calls()).isEmpty();

        maven("tare:bench", "--offline", "-pl", "app", "-Dtare.smoke", "-Dtare.against=main")
                .succeeded();
        assertThat(calls()).containsOnly("committed", "edited");
    }

    /** Maven alone would keep the benchmark's old constant and the deleted resource. */
    @Test
    void theWorkingTreeRunsNothingOfAnEarlierBuild() throws Exception {
        pom("", "app", needs(JMH), PLUGIN);
        String limits = "package sample; public class Limits { public static final String SIZE = \"%s\"; }";
        write("src/main/java/sample/Limits.java", limits.formatted("small"));
        write("src/main/resources/tuning", "");
        benchmark(
                "", "AppBench", "Limits.SIZE + (getClass().getResource(\"/tuning\") == null ? \"\" : \", tuned\")", "");
        commit();
        maven("test-compile").succeeded();
        write("src/main/java/sample/Limits.java", limits.formatted("large"));
        Files.delete(project.resolve("src/main/resources/tuning"));
        maven("compile").succeeded();
        write("target/kept", "");

        String log = maven("tare:bench", "-Dtare.smoke", "-Dtare.against=main").succeeded();
        assertThat(calls()).containsOnly("small, tuned", "large");
        assertThat(project.resolve("target/kept")).exists();
        assertThat(Pattern.compile("class\\s+path\\s+\\p{XDigit}+")
                        .matcher(log)
                        .results()
                        .map(hash -> hash.group().replaceAll("\\s", "")))
                .hasSize(2)
                .doesNotHaveDuplicates();

        write("src/main/java/sample/Limits.java", limits.formatted("huge"));
        maven("compile").succeeded();
        maven("tare:bench", "-Dtare.smoke").succeeded();
        assertThat(calls()).last().asString().startsWith("huge");
    }

    @Test
    void aGateFailsForAModuleThatHasLostItsBenchmarks() throws Exception {
        pom("", "top", modules("lib"), PLUGIN);
        pom("lib", "lib", needs(JMH), "");
        benchmark("lib", "LibBench", "1", "");
        commit();
        maven("test-compile").succeeded();
        Files.delete(project.resolve("lib/src/test/java/sample/LibBench.java"));
        pom("lib", "lib", "", "");
        assertThat(maven("tare:bench", "-Dtare.against=main", "-Dtare.failIfSlower=5%")
                        .failed())
                .contains("lib: tare.failIfSlower cannot pass", "no benchmark in common");
    }

    /** A jar that holds its own version. */
    private static void install(String name, String version) throws Exception {
        Path place = Files.createDirectories(REPOSITORY.resolve(Path.of("sample", name, version)));
        Files.writeString(
                place.resolve(name + "-" + version + ".pom"),
                "<project><modelVersion>4.0.0</modelVersion><groupId>sample</groupId><artifactId>%s</artifactId><version>%s</version></project>"
                        .formatted(name, version));
        try (ZipOutputStream jar =
                new ZipOutputStream(Files.newOutputStream(place.resolve(name + "-" + version + ".jar")))) {
            jar.putNextEntry(new ZipEntry("version"));
            jar.write(version.getBytes(UTF_8));
        }
    }
}
