package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The {@code tare} script, in a clone that has never been built. */
class LauncherScriptTest extends Sandbox {
    @BeforeEach
    void cloneTheSources() throws Exception {
        Checkout.cloneInto(this);
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my clone/tare"));
    }

    @Test
    void buildsWhenNeededAndHandsOnTheUsersEnvironment() throws Exception {
        Ran first = shell("./link run --json -r 1 true");
        assertThat(first.json().at("/benchmarks/0/status").asString()).isEqualTo("ok");
        assertThat(first.err()).contains("building").doesNotContain("\u001b");
        assertThat(shell("./link run -r 1 --show-output " + ArchiveTest.PRINT_MAPPED_FILES)
                        .out())
                .contains("measuring.aot");
        assertThat(shell("git -C 'my clone' status --porcelain").out()).isEmpty();

        Ran second = shell("""
                env -i PATH=/usr/bin:/bin a.b=1 JAVA_TOOL_OPTIONS=-XX:+UseG1GC SHLVL=7 ./link run -r 1 --output ./env -n "$(printf '\\303\\251')" --json env
                """);
        assertThat(second.err()).doesNotContain("building", "Picked up");
        assertThat(second.json().at("/benchmarks/0/name").asString()).isEqualTo("é");
        assertThat(lines("env"))
                .filteredOn(line -> !line.startsWith("TARE_RANDOMIZED_ENVIRONMENT_OFFSET="))
                .containsExactlyInAnyOrder(
                        "PATH=/usr/bin:/bin",
                        "a.b=1",
                        "JAVA_TOOL_OPTIONS=-XX:+UseG1GC",
                        "SHLVL=7",
                        "HYPERFINE_ITERATION=0");

        String deep = Files.createDirectory(folder.resolve("t".repeat(100))).toString();
        write("Bench.java", "public class Bench { @org.openjdk.jmh.annotations.Benchmark public void nothing() {} }");
        Ran temporary =
                shell("TMPDIR=" + deep + " ./link time --no-save --name t --runs 1 -- sh -c 'ls $TMPDIR >listed'");
        assertThat(temporary.status()).as(temporary.err()).isZero();
        assertThat(lines("listed")).singleElement().asString().startsWith("tare");
        Ran accented = shell("d=$(printf 'caf\\303\\251') && mkdir $d && cp Bench.java $d && cd $d && LC_ALL=C TMPDIR="
                + deep + " ../link jvm --smoke Bench.java");
        assertThat(accented.status()).as(accented.err()).isZero();

        write("my clone/cli/src/main/java/Broken.java", "not Java");
        Ran stale = shell("./link --version");
        assertThat(stale.status()).isEqualTo(2);
        assertThat(stale.out()).isEmpty();
        assertThat(stale.err()).contains("Broken.java");
    }

    @Test
    void withoutAJdk25ItSaysHowToGetOne() throws Exception {
        Ran ran = shell("TARE_JAVA_HOME=/ ./link --version");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("needs a JDK 25", "adoptium.net");

        variables.put(
                "JAVA_HOME",
                shell("'my clone/scripts/find-jdk' --exactly=17").out().strip());
        assumeFalse(variables.get("JAVA_HOME").isEmpty(), "there is no JDK 17");
        Ran maven = shell("cd 'my clone' && TARE_JAVA_HOME=/ mvn -B -q -Pdist package");
        assertThat(maven.status()).isOne();
        assertThat(maven.out()).containsOnlyOnce("needs a JDK 25").contains("adoptium.net");
    }
}
