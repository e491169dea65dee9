package dev.tare.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("process")
class BenchTest extends ProjectSandbox {
    @Test
    void findsBenchmarksAndMatricesAmongTheTests() throws Exception {
        pom("", "app", needs(JMH, dependency("dev.tare:tare-bench:" + VERSION + ":test")), PLUGIN);
        code("", "App", "app");
        benchmark(
                "",
                "AppBench",
                "String.join(\"|\", App.name(), text, System.getProperty(\"flag\"), System.getProperty(\"outer\"), System.getProperty(\"java.home\"))",
                "@Param(\"declared\") String text;");
        write(
                "src/test/java/sample/AppTest.java",
                "package sample; public class AppTest { static { System.exit(9); } public void testIt() {} }");
        write("src/test/java/sample/Twice.java", """
                package sample;
                public class Twice implements dev.tare.bench.Matrix {
                    public void declare(dev.tare.bench.Race race) {
                        var twice = race.contract("twice", (String in) -> in + in);
                        twice.workload("digits", 1, random -> "" + random.nextInt());
                        twice.by(race.own("repeat", "1"), in -> in.repeat(2));
                    }
                }""");
        variables.put("JAVA_TOOL_OPTIONS", "-Douter=given -XX:+UseParallelGC"); // tare's JVM has another collector
        variables.put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        String log = maven(
                        "tare:bench",
                        "-Dtare.smoke",
                        "-Dtare.params=text=$(touch x); y,z",
                        "-Dtare.jvmArgs=-Dflag=\"a b\"",
                        "-Dtare.exportMarkdown=my reports/a.md")
                .succeeded();
        String rest = "|a b|given|" + mavensJdk.toRealPath();
        assertThat(calls()).containsOnly("app|$(touch x); y" + rest, "app|z" + rest);
        assertThat(log).contains("3 of 3 benchmarks ran").doesNotContain("surefire");
        assertThat(result(".artifacts/tare")).contains("AppBench.work", "digits");
        assertThat(project.resolve("my reports/a.md")).content().contains("AppBench");
    }

    @Test
    void takesEachModuleThatHasBenchmarksOnceAllAreBuilt() throws Exception {
        pom("", "top", modules("lib", "app", "plain"), PLUGIN);
        pom("lib", "lib", needs(JMH), "");
        pom("app", "app", needs(JMH, dependency("sample:lib:1:compile")), "");
        pom("plain", "plain", needs(JMH), "");
        code("lib", "Lib", "lib");
        benchmark("lib", "LibBench", "Files.exists(Path.of(\"../plain/target/test-classes/Other.class\"))", "");
        benchmark("app", "AppBench", "Lib.name()", "");
        write("plain/src/test/java/Other.java", "class Other {}");
        String log = maven("-T2", "tare:bench", "-Dtare.smoke", "-Dtare.out=out", "-Dtare.exportHtml=target/a.html")
                .succeeded();
        assertThat(calls()).containsExactly("true", "lib");
        assertThat(log).doesNotContain("Benchmarks of plain");
        assertThat(result("out/lib")).contains("LibBench").doesNotContain("AppBench");
        assertThat(project.resolve("target/a-app.html")).exists();

        assertThat(maven("tare:bench", "-Dtare.bench=absent", "-pl", ".,lib,plain")
                        .failed())
                .contains("No module has a @Benchmark method or a Matrix that matches 'absent'");
    }

    @Test
    void saysWhyTheBuildFails() throws Exception {
        pom("", "app", needs(JMH), PLUGIN);
        benchmark("", "AppBench", "Integer.parseInt(\"broken\")", "");
        assertThat(maven("tare:bench", "-Dtare.smoke").failed())
                .contains("NumberFormatException", "app: a benchmark or a check failed");
        assertThat(maven("tare:bench", "-Dmaven.test.skip").failed())
                .contains("keeps the benchmarks of app from being compiled");
        assertThat(maven("tare:bench", "-Dtare.fail-if-slower=5%").failed())
                .contains("tare.fail-if-slower is neither a parameter", "tare.failIfSlower");
        variables.put("TARE_JAVA_HOME", folder.toString());
        assertThat(maven("tare:bench").failed()).contains("tare needs a JDK 25", "adoptium.net");
    }

    @Test
    void theModulesToolchainIsTheJvmUnderTest() throws Exception {
        pom("", "app", needs(JMH), PLUGIN + """
                <plugin><artifactId>maven-toolchains-plugin</artifactId><version>3.2.0</version>
                  <executions><execution><goals><goal>toolchain</goal></goals></execution></executions>
                  <configuration><toolchains><jdk/></toolchains></configuration></plugin>""");
        write(
                "toolchains.xml",
                "<toolchains><toolchain><type>jdk</type><configuration><jdkHome>" + System.getProperty("java.home")
                        + "</jdkHome></configuration></toolchain></toolchains>");
        benchmark("", "AppBench", "System.getProperty(\"java.home\")", "");
        variables.put("TARE_JAVA_HOME", "");
        maven("tare:bench", "-Dtare.smoke", "-t", "toolchains.xml").succeeded();
        assertThat(calls()).containsOnly(System.getProperty("java.home"));
    }

    @Test
    void endingMavenEndsTheForksAndSavesTheResult() throws Exception {
        pom("", "app", needs(JMH), PLUGIN);
        benchmark("", "AppBench", "ProcessHandle.current().pid()", "");
        FutureTask<Ran> run = new FutureTask<>(() -> maven("tare:bench", "-Dtare.count=1000"));
        new Thread(run).start();
        while (calls().isEmpty() && !run.isDone()) {
            Thread.sleep(50);
        }
        assertThat(ProcessHandle.current()
                        .descendants()
                        .filter(process ->
                                process.info().commandLine().orElse("").contains("classworlds"))
                        .filter(process -> process.destroy()))
                .hasSize(1);
        assertThat(run.get().failed()).contains("result.json");
        assertThat(result(".artifacts/tare")).containsIgnoringCase("interrupted");
        assertThat(calls())
                .allMatch(pid -> ProcessHandle.of(Long.parseLong(pid)).isEmpty());
    }
}
