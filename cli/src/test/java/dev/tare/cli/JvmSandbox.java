package dev.tare.cli;

import java.io.IOException;

/** A folder with benchmarks in it. Real forks run them, so no test may depend on how long they take. */
abstract class JvmSandbox extends Sandbox {
    /** A class in the default package, with one {@code @State} for each thread. */
    void bench(String file, String members) throws IOException {
        write(file, """
        import java.nio.file.*;
        import java.util.*;
        import org.openjdk.jmh.annotations.*;
        import org.openjdk.jmh.infra.Blackhole;

        @State(Scope.Thread)
        public class Bench {
            static void log(Object line) throws Exception {
                Files.writeString(Path.of("log"), line + "\\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
        """ + members + "}\n");
    }

    static String jarOf(String resource) {
        return JvmSandbox.class.getClassLoader().getResource(resource).getPath().replaceAll("^file:|!.*", "");
    }
}
