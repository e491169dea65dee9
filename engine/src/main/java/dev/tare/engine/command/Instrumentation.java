package dev.tare.engine.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tare.core.model.UsageException;
import dev.tare.process.command.Job;
import dev.tare.process.command.ShellWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises race detectors and coverage before a harness runs. They slow some code tenfold and other code not at all. */
final class Instrumentation {
    private static final Pattern GO = Pattern.compile("(^|[\\s/;&])go\\s|\\.test\\b|GOFLAGS");
    private static final Pattern GO_FLAG = Pattern.compile(
            "(?<=^|[\\s='\"])--?(test\\.)?(race|msan|asan|cover(profile|mode|pkg)?)(?!=false)(?=$|[\\s='\"])");
    private static final Pattern OTHER =
            Pattern.compile("(?<=\\s)--cov(?=$|[\\s=])|\\bcoverage run\\b|\\bcargo (llvm-cov|tarpaulin)\\b");

    /** Go records a program's build settings in it. */
    private static final List<String> BUILD_SETTINGS = List.of("-race", "-cover", "-msan", "-asan");

    private static final long LARGEST_PROGRAM = 500_000_000;

    private Instrumentation() {}

    static void refuseIn(@Nullable String line, String goFlags) {
        if (line == null) {
            return;
        }
        Matcher go = GO_FLAG.matcher(line + " " + goFlags);
        Matcher other = OTHER.matcher(line);
        if (GO.matcher(line).find() && go.find()) {
            throw UsageException.instrumented(go.group());
        }
        if (other.find()) {
            throw UsageException.instrumented(other.group());
        }
    }

    static void refuseInProgram(Job job) throws IOException {
        List<String> words = ShellWords.of(job.line()).words();
        Path program = words.isEmpty() || !words.getFirst().contains("/")
                ? null
                : job.folder().resolve(words.getFirst());
        if (program != null
                && Files.isRegularFile(program)
                && Files.isReadable(program)
                && Files.size(program) < LARGEST_PROGRAM) {
            String bytes = Files.readString(program, ISO_8859_1);
            for (String setting : BUILD_SETTINGS) {
                if (bytes.contains("\nbuild\t" + setting + "=true\n")) {
                    throw UsageException.instrumented(setting);
                }
            }
        }
    }
}
