package dev.tare.report;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Result;
import dev.tare.core.text.Escapes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Benchmarks' names without what they all share: a package, or the only variant. */
final class Names {
    private static final Pattern PACKAGE = Pattern.compile("([a-z_][a-z0-9_]*\\.)+(?=[A-Z]\\w*\\.)");

    private final int shared;
    private final boolean oneVariant;

    Names(Result result) {
        Set<String> packages = new HashSet<>();
        Set<String> variants = new HashSet<>();
        boolean jvm = JvmText.measured(result);
        for (Benchmark benchmark : jvm ? result.benchmarks() : List.<Benchmark>of()) {
            Matcher start = PACKAGE.matcher(benchmark.id().name());
            packages.add(start.lookingAt() ? start.group() : "");
            variants.add(benchmark.id().variant());
        }
        shared = packages.size() == 1 ? packages.iterator().next().length() : 0;
        oneVariant = variants.size() == 1;
    }

    /** Of the benchmark, whatever its variant. A workload's name says what its other labels do. */
    String full(Identity id) {
        return Escapes.line((id.kind() == BenchmarkKind.MATRIX
                        ? id.name() + "/" + id.labels().get(MatrixCell.WORKLOAD)
                        : id.fullName())
                .substring(shared));
    }

    String qualified(Identity id) {
        return oneVariant
                ? full(id)
                : id.kind() == BenchmarkKind.MATRIX
                        ? full(id) + " (" + Escapes.line(id.variant()) + ")"
                        : Escapes.line(id.qualifiedName().substring(shared));
    }
}
