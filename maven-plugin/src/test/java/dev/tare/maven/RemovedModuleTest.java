package dev.tare.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The working tree is left with no benchmark at all, so that nothing is measured and every run of Maven fails. */
@Tag("process")
class RemovedModuleTest extends ProjectSandbox {
    private static final Pattern FAILURE = Pattern.compile("(\\w+): tare.failIfSlower cannot pass");

    @BeforeEach
    void removeModulesInEveryWay() throws Exception {
        List<String> listed = List.of("deleted", "dropped", "moved", "emptied", "parked", "group/nested");
        pom(
                "",
                "top",
                modules("kept", "plain", "deleted", "dropped", "moved", "emptied", "parked", "group")
                        + profile("optional"),
                PLUGIN);
        pom("kept", "kept", "", "");
        pom("plain", "plain", "", "");
        write("plain/src/test/java/Helper.java", "import org.openjdk.jmh.infra.Blackhole; class Helper {}");
        pom("group", "group", modules("nested"), "");
        for (String module :
                Stream.concat(listed.stream(), Stream.of("optional", "outside")).toList()) {
            String name = module.replace("group/", "");
            pom(module, name, needs(JMH), "");
            benchmark(module, name + "Bench", "1", "");
        }
        commit();

        shell("rm -r plain deleted group optional outside emptied/src && mv moved elsewhere && mv emptied bare");
        pom("", "top", modules("kept", "bare") + profile("parked", "elsewhere"), PLUGIN);
    }

    @Test
    void failsForThoseThatTheSameCommandWouldHaveMeasured() throws Exception {
        assertThat(failing()).containsExactly("deleted", "dropped", "emptied", "nested");
    }

    @Test
    void aProfileCountsWhenItIsActiveAndAFilterWhenItMatches() throws Exception {
        pom("", "top", modules("kept"), PLUGIN);
        assertThat(failing("-Pextra", "-Dtare.bench=optionalBench.work|droppedBench"))
                .containsExactly("dropped", "optional");
    }

    @Test
    void namingTheModulesLeavesThemOut() throws Exception {
        assertThat(gated("-pl", "kept")).contains("No module has a @Benchmark").doesNotContainPattern(FAILURE);
    }

    private List<String> failing(String... more) throws Exception {
        return FAILURE.matcher(gated(more))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private String gated(String... more) throws Exception {
        return maven(Stream.concat(
                                Stream.of("tare:bench", "-Dtare.against=main", "-Dtare.failIfSlower=5%"),
                                Stream.of(more))
                        .toArray(String[]::new))
                .failed();
    }

    private static String profile(String... names) {
        return "<profiles><profile><id>extra</id><modules><module>" + String.join("</module><module>", names)
                + "</module></modules></profile></profiles>";
    }
}
