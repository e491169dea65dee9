package dev.tare.maven;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A source file that will not be compiled, so that only its text can tell whether it has benchmarks. */
record BenchmarkSource(String fileName, String text) {
    private static final Pattern SOURCE = Pattern.compile("(.+)\\.(java|kt|groovy|scala)");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)");
    private static final Pattern METHOD = Pattern.compile("@(org\\.openjdk\\.jmh\\.annotations\\.)?Benchmark\\b");
    private static final Pattern MATRIX = Pattern.compile("\\bMatrix\\b");
    private static final Pattern CALLABLE = Pattern.compile("(\\w+)\\s*\\(");

    /** Errs towards yes, since the names in a matrix and the values of parameters cannot be known without running. */
    boolean mayHaveBenchmarks(@Nullable String filter) {
        Matcher source = SOURCE.matcher(fileName);
        if (!source.matches()) {
            return false;
        }
        if (text.contains("dev.tare.bench") && MATRIX.matcher(text).find()) {
            return true;
        }
        return METHOD.matcher(text).find() && (filter == null || mayMatch(filter, source.group(1)));
    }

    private boolean mayMatch(String filter, String type) {
        if (filter.contains("=") && text.contains("@Param")) {
            return true;
        }
        Matcher declared = PACKAGE.matcher(text);
        String prefix = (declared.find() ? declared.group(1) + "." : "") + type + ".";
        try {
            Pattern wanted = Pattern.compile(filter);
            return CALLABLE.matcher(text)
                    .results()
                    .map(method -> method.group(1))
                    .anyMatch(method -> wanted.matcher(prefix + method).find()
                            || wanted.matcher(type + "." + method).find());
        } catch (PatternSyntaxException refusedByTare) {
            return false;
        }
    }
}
