package dev.tare.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.shared.invoker.DefaultInvocationRequest;
import org.apache.maven.shared.invoker.DefaultInvoker;
import org.apache.maven.shared.invoker.InvocationOutputHandler;
import org.apache.maven.shared.invoker.InvocationRequest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** A user's project in a folder with a space, and a real Maven for it, on Java 17 where there is one. */
@Tag("process")
abstract class ProjectSandbox {
    static final Path CHECKOUT = Path.of(System.getProperty("tare.checkout"));
    static final Path REPOSITORY = CHECKOUT.resolve("target/it-repo");
    static final String VERSION = System.getProperty("tare.version");
    static final String JMH = dependency("org.openjdk.jmh:jmh-core:1.37:test");
    static final String PLUGIN =
            "<plugin><groupId>dev.tare</groupId><artifactId>tare-maven-plugin</artifactId><version>" + VERSION
                    + "</version></plugin>";
    private static final String PARENT =
            "<parent><groupId>sample</groupId><artifactId>top</artifactId><version>1</version></parent>";

    @TempDir
    Path folder;

    Path project;
    Path mavensJdk;
    final Map<String, String> variables = new HashMap<>();

    record Ran(int status, String log) {
        String succeeded() {
            assertThat(status).as(log).isZero();
            return log;
        }

        String failed() {
            assertThat(status).as(log).isNotZero();
            return log;
        }
    }

    @BeforeEach
    void makeTheFolder() throws Exception {
        project = Files.createDirectory(folder.resolve("my project"));
        mavensJdk = Path.of(shell(
                "'" + CHECKOUT + "/scripts/find-jdk' --exactly=17 || echo '" + System.getProperty("java.home") + "'"));
        Files.writeString(
                folder.resolve("settings.xml"),
                Files.readString(CHECKOUT.resolve("scripts/invoker-settings.xml"))
                        .replace(
                                "@localRepositoryUrl@",
                                Path.of(System.getProperty("tare.downloads"))
                                        .toUri()
                                        .toString()));
        variables.putAll(Map.of(
                "XDG_CACHE_HOME", folder.resolve("cache").toString(),
                "TARE_JAVA_HOME", System.getProperty("java.home"),
                "CALLS", folder.resolve("calls").toString(),
                "LC_ALL", "C.UTF-8",
                "MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"));
    }

    Ran maven(String... arguments) throws Exception {
        return mavenIn("", arguments);
    }

    Ran mavenIn(String subfolder, String... arguments) throws Exception {
        StringBuilder log = new StringBuilder();
        InvocationOutputHandler keep = line -> {
            synchronized (log) {
                log.append(line).append('\n');
            }
        };
        InvocationRequest request = new DefaultInvocationRequest()
                .setBaseDirectory(project.resolve(subfolder).toFile())
                .setJavaHome(mavensJdk.toFile())
                .setLocalRepositoryDirectory(REPOSITORY.toFile())
                .setUserSettingsFile(folder.resolve("settings.xml").toFile())
                .setBatchMode(true)
                .setNoTransferProgress(true)
                .addArgs(List.of(arguments));
        request.setTimeoutInSeconds(600);
        request.setOutputHandler(keep);
        request.setErrorHandler(keep);
        variables.forEach(request::addShellEnvironment);
        return new Ran(new DefaultInvoker().execute(request).getExitCode(), log.toString());
    }

    String shell(String script) throws Exception {
        Process process = new ProcessBuilder("sh", "-c", script)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.strip();
    }

    void commit() throws Exception {
        write(".gitignore", "target\n");
        shell("git init -q -b main && git add . && git -c user.name=n -c user.email=n@example.com commit -qm first");
    }

    void write(String name, String content) throws IOException {
        Files.createDirectories(project.resolve(name).getParent());
        Files.writeString(project.resolve(name), content);
    }

    void pom(String module, String name, String body, String plugins) throws IOException {
        write(Path.of(module, "pom.xml").toString(), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>sample</groupId><artifactId>%s</artifactId><version>1</version>
                  <properties>
                    <maven.compiler.release>17</maven.compiler.release>
                    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
                  </properties>
                  %s
                  <build><plugins>
                    <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                    <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
                    %s
                  </plugins></build>
                </project>""".formatted(
                        name, module.isEmpty() ? body : PARENT + body, plugins));
    }

    static String modules(String... names) {
        return "<packaging>pom</packaging><modules><module>" + String.join("</module><module>", names)
                + "</module></modules>";
    }

    static String needs(String... dependencies) {
        return "<dependencies>" + String.join("", dependencies) + "</dependencies>";
    }

    static String dependency(String coordinates) {
        return "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><scope>%s</scope></dependency>"
                .formatted((Object[]) coordinates.split(":"));
    }

    /** A class whose {@code name()} gives this. */
    void code(String module, String type, String name) throws IOException {
        write(
                Path.of(module, "src/main/java/sample", type + ".java").toString(),
                "package sample; public class %s { public static String name() { return \"%s\"; } }"
                        .formatted(type, name));
    }

    /** A benchmark that adds the value of an expression to {@link #calls}. */
    void benchmark(String module, String type, String expression, String members) throws IOException {
        write(Path.of(module, "src/test/java/sample", type + ".java").toString(), """
                package sample;
                import java.nio.file.*;
                import org.openjdk.jmh.annotations.*;

                @State(Scope.Thread)
                public class %s {
                    @Setup public void note() throws Exception {
                        Files.writeString(Path.of(System.getenv("CALLS")), %s + "\\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                    }
                    @Benchmark public int work() { return hashCode(); }
                    %s
                }""".formatted(
                        type, expression, members));
    }

    List<String> calls() throws IOException {
        return Files.exists(folder.resolve("calls")) ? Files.readAllLines(folder.resolve("calls")) : List.of();
    }

    /** The text of the one result in a folder. */
    String result(String place) throws IOException {
        try (Stream<Path> files = Files.list(project.resolve(place))) {
            List<Path> results = files.filter(file -> file.toString().endsWith("result.json"))
                    .toList();
            assertThat(results).hasSize(1);
            return Files.readString(results.get(0));
        }
    }
}
