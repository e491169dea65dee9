package dev.tare.report.view;

import static dev.tare.report.document.Inline.tag;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.report.document.Inline;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What views call benchmarks. An instance leaves out what all of a result's share: a package, or the only variant. */
public final class BenchmarkNames {
    private static final Pattern PACKAGE = Pattern.compile("([a-z_][a-z0-9_]*\\.)+(?=[A-Z]\\w*\\.)");

    private final int sharedPrefix;
    private final boolean oneVariant;

    BenchmarkNames(Result result) {
        Set<String> packages = new HashSet<>();
        Set<String> variants = new HashSet<>();
        for (Benchmark benchmark : RunSummary.isOfJvm(result) ? result.benchmarks() : List.<Benchmark>of()) {
            Matcher start = PACKAGE.matcher(benchmark.id().name());
            packages.add(start.lookingAt() ? start.group() : "");
            variants.add(benchmark.id().variant());
        }
        sharedPrefix = packages.size() == 1 ? packages.iterator().next().length() : 0;
        oneVariant = variants.size() == 1;
    }

    /** The same for all variants. The name of a matrix's workload already says what its other labels do. */
    String withoutVariant(Identity id) {
        return (id.kind() == BenchmarkKind.MATRIX
                        ? id.name() + "/" + id.labels().get(MatrixCell.WORKLOAD)
                        : id.fullName())
                .substring(sharedPrefix);
    }

    String qualified(Identity id) {
        if (oneVariant) {
            return withoutVariant(id);
        }
        return id.kind() == BenchmarkKind.MATRIX
                ? withoutVariant(id) + " (" + id.variant() + ")"
                : id.qualifiedName().substring(sharedPrefix);
    }

    /** What stands above all variants of a benchmark. */
    public static String title(Benchmark benchmark) {
        Identity id = benchmark.id();
        if (PhaseMetrics.isPhase(benchmark) && !id.labels().isEmpty()) {
            return id.name() + " (" + String.join(", ", id.labels().values()) + ")";
        }
        return MatrixCell.of(benchmark)
                .map(cell -> cell.contract() + "/" + workload(cell))
                .orElseGet(() -> withoutMethod(id, id.fullName()));
    }

    /** JMH methods that are compared with each other are variants of their class, which is then named alone. */
    public static String withoutMethod(Identity id, String name) {
        return id.name().endsWith("." + id.variant()) && name.startsWith(id.name())
                ? name.substring(0, id.name().length() - id.variant().length() - 1)
                        + name.substring(id.name().length())
                : name;
    }

    /** Followed by any other labels. */
    static String workload(MatrixCell cell) {
        Map<String, String> labels = cell.benchmark().id().labels();
        return labels.keySet().stream()
                .map(key -> (key.equals(MatrixCell.WORKLOAD) ? "" : key + "=") + labels.get(key))
                .collect(joining(", "));
    }

    /** Empty for a benchmark whose figures count. */
    public static Inline statusTag(Benchmark benchmark) {
        return tag(benchmark.isOk() ? "" : Figures.word(benchmark.status()));
    }

    /** Such a figure includes starting and ending the program, and must not pass for the time of a call. */
    public static boolean isWholeProcess(Benchmark benchmark) {
        return benchmark.id().command() != null;
    }
}
