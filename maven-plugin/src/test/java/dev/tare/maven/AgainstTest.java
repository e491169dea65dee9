package dev.tare.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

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
