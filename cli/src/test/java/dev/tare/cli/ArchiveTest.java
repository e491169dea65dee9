package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/**
 * The archive, made in a clone that is then deleted. It is unpacked into a read-only folder with a space in its name,
 * and started through a link by a user who is not root and has no Java on PATH.
 */
class ArchiveTest extends Sandbox {
    /** The JVM keeps a cache mapped only if it accepts it. */
    static final String PRINT_MAPPED_FILES = "'sh -c \"cat /proc/\\$PPID/maps\"'";

    private static final String BENCHMARK = """
            public class Bench {
                @org.openjdk.jmh.annotations.Benchmark
                public String join() {
                    return "at " + System.nanoTime();
                }
            }
            """;

    @TempDir
    static Path site;

    @BeforeAll
    static void install() throws Exception {
        Sandbox builder = new Sandbox() {};
        builder.folder = site;
        builder.captures = site;
        Checkout.cloneInto(builder);
        Ran built = builder.shell("""
                set -e
                (cd 'my clone' && JAVA_HOME=$(scripts/find-jdk --exactly=17 || scripts/find-jdk) mvn -B -q -Pdist package)
                mkdir 'my tools' path
                tar -xzf 'my clone'/dist/target/tare-*-linux-*.tar.gz -C 'my tools' --strip-components=1
                rm -rf 'my clone'
                chmod -R a-w 'my tools'
                ln -s '../my tools/bin/tare' path/tare
                for tool in sh true cat env git uname; do ln -s "$(PATH=/usr/bin:/bin:$PATH env which $tool)" path/; done
                chmod a+rx . path 'my tools'
                """);
        assertThat(built.status()).as(built.out() + built.err()).isZero();
    }

    @BeforeEach
    void openTheFolder() throws Exception {
        assertThat(shell("chmod a+rwx .").status()).isZero();
    }

    @Test
    void measuresWithItsCacheAndTheUsersEnvironment() throws Exception {
        assertThat(succeeds("tare run -r 1 --show-output " + PRINT_MAPPED_FILES))
                .contains("my tools/lib/measuring.aot", "my tools/runtime/");
        assertThat(succeeds("JAVA_TOOL_OPTIONS=-XX:+UseG1GC tare run -r 1 --show-output env"))
                .contains("JAVA_TOOL_OPTIONS=-XX:+UseG1GC")
                .doesNotContain("TARE_OUTER", "LC_ALL", "JAVA_HOME");
    }

    @Test
    void theRuntimeHasWhatEveryCommandNeeds() throws Exception {
        write("tare.toml", "[benchmark.pair]\ncommands = [\"true\", \"env\"]\nruns = 2\n");
        succeeds("""
                tare run -r 2 -n é -n b --export-json h.json --export-csv h.csv --export-go go.txt --export-html r.html true env
                tare compare -filter '.name:/./' h.json go.txt
                tare report -o again.html h.json
                tare time --name once --runs 1 -- true
                tare doctor
                git init -q project && cd project && cat ../tare.toml >tare.toml && git add .
                git -c user.name=t -c user.email=t@example.org commit -qm suite
                tare suite --shard 1/1 --out ../shards
                tare merge ../shards --json >../merged.json
                tare compare ../merged.json
                tare report -o ../merged.html ../merged.json
                tare evidence record
                tare evidence verify benchmark-results/*
                """);
        assertThat(folder.resolve("r.html")).content().contains("é");
    }

    @Test
    void javaCodeRunsOnTheUsersJdk() throws Exception {
        write("Bench.java", BENCHMARK);
        Ran none = asUser("tare jvm Bench.java");
        assertThat(none.status()).isEqualTo(2);
        assertThat(none.err()).contains("needs a JDK", "JAVA_HOME");
        assertThat(asUser("JAVA_HOME=/nowhere tare jvm Bench.java").err()).contains("JAVA_HOME (/nowhere)");

        String jdk = System.getProperty("java.home");
        assertThat(succeeds("PATH=$PATH:'" + jdk + "/bin' tare jvm Bench.java --list"))
                .contains("Bench.join");
        succeeds("JAVA_HOME='" + jdk
                + "' tare jvm Bench.java --count 1 --profile --export-html r.html --export-jmh j.json");
        assertThat(json("j.json").at("/0/jdkVersion").asString()).isEqualTo(System.getProperty("java.version"));
        try (Stream<Path> files = Files.walk(folder.resolve(".artifacts"))) {
            assertThat(files).anyMatch(file -> file.toString().endsWith(".html"));
        }
    }

    @Test
    void everyCommandHasAManualAndEveryLibraryANotice() throws Exception {
        Path tools = site.resolve("my tools");
        for (CommandLine command : CommandTree.root().subcommands().values()) {
            assertThat(tools.resolve("share/man/man1/tare-" + command.getCommandName() + ".1"))
                    .isNotEmptyFile();
        }
        assertThat(tools.resolve("share/bash-completion/completions/tare")).isNotEmptyFile();
        assertThat(tools.resolve("LICENSE")).content().contains("Apache License");
        assertThat(tools.resolve("runtime/legal/java.base/LICENSE")).isNotEmptyFile();
        try (Stream<Path> files = Files.list(tools.resolve("lib"))) {
            assertThat(tools.resolve("THIRD-PARTY-NOTICES"))
                    .content()
                    .contains("\"CLASSPATH\" EXCEPTION", "The Go Authors")
                    .contains(files.map(file -> file.getFileName().toString())
                            .filter(name -> name.endsWith(".jar") && !name.startsWith("tare-"))
                            .toList());
        }
    }

    private String succeeds(String script) throws Exception {
        Ran ran = asUser(script);
        assertThat(ran.status()).as(ran.out() + ran.err()).isZero();
        return ran.out();
    }

    private Ran asUser(String script) throws Exception {
        Stream<String> user = System.getProperty("user.name").equals("root")
                ? Stream.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
                : Stream.of();
        List<String> shell =
                List.of("env", "-i", "PATH=" + site.resolve("path"), "HOME=" + folder, "sh", "-ec", script);
        return start(Stream.concat(user, shell.stream()).toList()).finish();
    }
}
