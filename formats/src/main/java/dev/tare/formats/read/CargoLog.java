package dev.tare.formats.read;

import dev.tare.core.model.Identity;
import dev.tare.formats.read.BenchmarkCollector.Conditions;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows what {@code cargo bench} itself prints around the output of libtest, Criterion or Divan. */
final class CargoLog {
    /** Newer versions of cargo name the source file first, and put the executable in parentheses. */
    private static final Pattern RUNNING =
            Pattern.compile("\\s*+Running (?:.*[/\\\\]([\\w-]+)-\\p{XDigit}{16}|(?:unittests )?(\\S+\\.rs) \\()");

    private final BenchmarkCollector found;
    private Conditions target = Conditions.UNKNOWN;

    CargoLog(BenchmarkCollector found) {
        this.found = found;
    }

    /** Returns whether the line was cargo's. */
    boolean takes(String line) {
        Matcher running = RUNNING.matcher(line);
        if (running.lookingAt()) {
            target = new Conditions(running.group(running.group(1) != null ? 1 : 2), "");
            return true;
        }
        if (line.contains("[unoptimized")) {
            found.debugBuild("cargo says unoptimized");
            return true;
        }
        return false;
    }

    /** Two bench targets may each have a benchmark of this name. */
    BenchmarkEntry benchmark(Identity id) {
        return found.benchmark(id, target);
    }
}
