package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The {@code tare} script, on a copy of the sources that has never been built. */
class LauncherScriptTest extends Sandbox {
    @BeforeEach
    void copyTheSources() throws Exception {
        variables.put("HOME", System.getProperty("user.home")); // Maven's repository is there
        variables.put("FROM", System.getProperty("tare.checkout"));
        assertThat(shell("""
                mkdir 'my clone' && (cd "$FROM" && tar cf - tare build scripts .mvn pom.xml */pom.xml examples/*/pom.xml */src/main) | tar xf - -C 'my clone'
                ln -s 'my clone/tare' link
                """).status()).isZero();
    }

    @Test
    void buildsWhenNeededAndHandsOnTheUsersEnvironment() throws Exception {
        Ran first = shell("./link run --json -r 1 true");
        assertThat(first.json().at("/benchmarks/0/status").asString()).isEqualTo("ok");
        assertThat(first.err()).contains("building").doesNotContain("\u001b");
        assertThat(folder.resolve("my clone/.build/current/tare.aot")).exists();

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
    }
}
