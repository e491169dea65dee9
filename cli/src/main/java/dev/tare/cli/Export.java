package dev.tare.cli;

import dev.tare.core.file.OutputFile;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Result;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A result to be written in some format.
 *
 * @param option what asked for it, for messages
 * @param target a path, or {@code -} for standard output
 */
record Export(String option, String target, Format format) {
    interface Format {
        void write(Result result, OutputStream stream) throws IOException;
    }

    /** Returns whether all were written. */
    static boolean writeAll(List<Export> exports, Result result, Console console) {
        boolean all = true;
        for (Export export : exports) {
            all &= export.write(result, console);
        }
        return all;
    }

    /** The files that they write, by option. */
    static Map<String, Path> files(List<Export> exports, Console console) {
        Map<String, Path> files = new LinkedHashMap<>();
        exports.stream()
                .filter(export -> !export.usesStandardOutput())
                .forEach(export -> files.put(export.option, console.workspace().resolve(export.target)));
        return files;
    }

    /** What is meant for people keeps out of the way of a document on standard output. */
    static int descriptorForPeople(List<Export> exports) {
        return exports.stream().anyMatch(Export::usesStandardOutput) ? Console.ERR : Console.OUT;
    }

    boolean usesStandardOutput() {
        return target.equals("-") || target.equals("/dev/stdout");
    }

    /** Returns whether it worked; a failure is reported, and must not keep the other exports from being written. */
    boolean write(Result result, Console console) {
        try {
            if (usesStandardOutput()) {
                format.write(result, console.out());
            } else if (result.benchmarks().stream().noneMatch(Benchmark::isOk)
                    && console.workspace().resolve(target).toFile().length() > 0) {
                console.error("nothing was measured, so " + target + " keeps its old content", null);
            } else {
                OutputFile.replace(console.workspace().resolve(target), stream -> format.write(result, stream));
            }
            return true;
        } catch (IOException e) {
            console.error("cannot write " + target + ": " + OutputFile.describe(e), null);
            return false;
        }
    }
}
