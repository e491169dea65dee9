package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class JvmFaultTest extends JvmSandbox {
    @Test
    void eachFaultIsNamedAndTheOthersFinish() throws Exception {
        bench("Bench.java", """
        @Benchmark public void aThrows() { throw new IllegalStateException("no luck"); }
        @Benchmark @Timeout(time = 1) public void bHangs() throws Exception { Thread.sleep(1_000_000); }
        @Benchmark public void cExits() { System.err.println("last words"); Runtime.getRuntime().halt(7); }
        @State(Scope.Thread) public static class Checked { @TearDown public void check() { throw new AssertionError("wrong result"); } }
        @Benchmark @BenchmarkMode(Mode.SingleShotTime) public void dFailsLate(Checked checked) {}
        @Benchmark @BenchmarkMode(Mode.SingleShotTime) public int fWorks() { return 1; }
        """);
        variables.put("TARE_OUTER_JAVA_TOOL_OPTIONS", "=-Dpassword=hunter2");
        Ran ran = tare("jvm", "Bench.java", "--count", "1");
        assertThat(ran.status()).isEqualTo(1);
        JsonNode result = json(ran.lastLine());
        assertThat(texts(result.get("benchmarks"), "/status"))
                .containsExactly("failed", "failed", "failed", "failed", "ok");
        assertThat(ran.err())
                .containsSubsequence(
                        "aThrows",
                        "IllegalStateException: no luck",
                        "Bench.java:",
                        "bHangs",
                        "timed out after 1 s",
                        "cExits",
                        "status 7",
                        "last words",
                        "dFailsLate",
                        "wrong result")
                .doesNotContain("Unsafe");
        assertThat(result.toString()).doesNotContain("hunter2");
    }

    @Test
    void aLostBenchmarkFailsAGateAndANewOneDoesNot() throws Exception {
        String shot = "@Benchmark @BenchmarkMode(Mode.SingleShotTime) public void %s() {}\n";
        bench("Before.java", shot.formatted("kept") + shot.formatted("lost"));
        bench("After.java", shot.formatted("kept") + shot.formatted("added"));
        Ran ran = tare("jvm", "Before.java", "After.java", "--count", "1", "--fail-if-slower", "5%", "--json");
        assertThat(ran.status()).as(ran.err()).isEqualTo(3);
        assertThat(ran.json()
                        .at("/gates/0/checks")
                        .valueStream()
                        .map(check -> check.get("name").asString() + " "
                                + check.get("status").asString()))
                .containsExactly("Bench.kept (After.java) undecided", "Bench.lost (After.java) failed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "KILL"})
    void noForkOutlivesTareWhetherRunningOrStopped(String signal) throws Exception {
        bench("Bench.java", """
        @Setup public void start() throws Exception {
            boolean second = Files.exists(Path.of("log"));
            log(ProcessHandle.current().pid() + "\\n" + new ProcessBuilder("sleep", "1000").start().pid());
            while (second) Thread.onSpinWait();
        }
        @Benchmark public void work() {}
        """);
        Running running = start(command("jvm", "Bench.java", "Bench.java"));
        while (running.process().isAlive()
                && (!Files.exists(folder.resolve("log")) || lines("log").size() < 4)) {
            Thread.sleep(20);
        }
        List<ProcessHandle> started = running.process().descendants().toList();
        assertThat(started).hasSizeGreaterThanOrEqualTo(4);
        shell("kill -s " + signal + " " + running.process().pid());
        assertThat(running.finish().status()).isEqualTo(signal.equals("TERM") ? 143 : 137);
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        // A process that nobody has reaped yet has no command.
        while (started.stream().anyMatch(process -> process.info().command().isPresent())
                && System.nanoTime() < deadline) {
            Thread.sleep(20);
        }
        assertThat(started).noneMatch(process -> process.info().command().isPresent());
    }

    @Test
    void refusesDebuggersAndCoverageWhereverTheyComeFrom() throws Exception {
        String debugger = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:0";
        bench("Plain.java", "@Benchmark public void work() throws Exception { log(1); }");
        bench(
                "Declares.java",
                "@Benchmark @Fork(jvmArgsPrepend = \"" + debugger
                        + "\") public void work() throws Exception { log(1); }");
        bench("Probed.java", "@Benchmark public void work() throws Exception { log(1); } static void $jacocoInit() {}");
        write("options", debugger);
        write("manifest", "Premain-Class: org.jacoco.agent.rt.PreMain\n");
        shell(System.getProperty("java.home") + "/bin/jar cfm harmless.jar manifest");
        List<Ran> runs = new ArrayList<>(List.of(
                tare("jvm", "Plain.java", "--jvm-args", "@options"),
                tare("jvm", "Plain.java", "--jvm-args", "-javaagent:harmless.jar=x"),
                tare("jvm", "Declares.java"),
                tare("jvm", "Probed.java")));
        variables.put("TARE_OUTER_JAVA_TOOL_OPTIONS", "=" + debugger);
        runs.add(tare("jvm", "Plain.java"));
        assertThat(runs).allMatch(ran -> ran.status() == 2 && ran.err().contains("is instrumented"));
        assertThat(folder.resolve("log")).doesNotExist();
    }

    @Test
    void namesTheModuleThatARuntimeLacks() throws Exception {
        bench("Bench.java", "@Benchmark public void work() {}");
        write(
                "java",
                "#!/bin/sh\nexec '" + System.getProperty("java.home")
                        + "/bin/java' --limit-modules java.management,jdk.unsupported \"$@\"\n");
        shell("chmod +x java");
        Ran ran = tare("jvm", "Bench.java", "--java", "./java", "--smoke");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err())
                .contains("needs the module jdk.compiler", "--java")
                .doesNotContain("NoClassDefFoundError");
    }

    @Test
    void jarsThatShareANameEachHaveTheirHash() throws Exception {
        bench("Bench.java", "@Benchmark public void work() {}");
        shell("for name in a b; do mkdir $name; echo $name > $name/file; " + System.getProperty("java.home")
                + "/bin/jar cf $name/lib.jar $name/file; done");
        JsonNode facts = tare("jvm", "Bench.java", "--classpath", "a/lib.jar:b/lib.jar", "--smoke", "--json")
                .json()
                .at("/sources/0/facts");
        assertThat(facts.get("classpath lib.jar").asString())
                .isNotEqualTo(facts.get("classpath lib.jar (2)").asString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''                                   | nothing to measure
        Absent.java                          | there is no Absent.java
        Broken.java                          | Broken.java:1: error
        notes.txt                            | neither a jar
        Plain.java                           | no @Benchmark
        Stateless.java                       | JMH rejects it
        Bench.java --bench other             | matches no benchmark
        Bench.java --bench (                 | not a regular expression
        Bench.java -p size=1                 | no benchmark has that @Param
        Bench.java -p size                   | needs a name and its values
        Bench.java --baseline other          | is no benchmark
        Bench.java Bench.java --baseline work| within one side
        Bench.java --fail-if-slower 5%       | needs a baseline
        Bench.java --java nowhere            | neither a JDK
        Bench.java --jvm-args -Xbogus        | Unrecognized option
            Bench.java --smoke --count 2         | times nothing
        Bench.java --export-jmh Bench.java   | would overwrite
        """)
    void explainsWrongUsage(String arguments, String message) throws Exception {
        bench("Bench.java", "@Benchmark public void work() {}");
        write("Broken.java", "class Broken { int }");
        write("Plain.java", "class Plain {}");
        write(
                "Stateless.java",
                "public class Stateless { int field; @org.openjdk.jmh.annotations.Benchmark public void work() {} }");
        write("notes.txt", "notes");
        Ran ran = tare(("jvm " + arguments).strip().split(" ", -1));
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains(message);
        assertThat(folder.resolve(".artifacts")).doesNotExist();
    }
}
