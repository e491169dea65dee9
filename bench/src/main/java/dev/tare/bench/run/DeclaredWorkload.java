package dev.tare.bench.run;

import dev.tare.bench.Operation;
import dev.tare.bench.Workload;
import dev.tare.bench.run.MatrixDeclaration.WorkloadInfo;
import java.util.Random;

final class DeclaredWorkload<I> implements Workload {
    final String name;
    final int row;
    final long seed;
    final Operation<Random, ? extends I> generator;
    private final NameTable<String> labels;

    DeclaredWorkload(String name, int row, long seed, Operation<Random, ? extends I> generator) {
        this.name = name;
        this.row = row;
        this.seed = seed;
        this.generator = generator;
        labels = new NameTable<>("workload '" + name + "'", "label");
    }

    @Override
    public Workload label(String key, long value) {
        return label(key, Long.toString(value));
    }

    @Override
    public Workload label(String key, String value) {
        if ("workload".equals(key)) {
            throw new DeclarationException(
                    "the label 'workload' of '" + name + "' is taken: it holds the workload's name");
        }
        labels.add(key, DeclarationException.requireLine(value, "the label '" + key + "' of workload '" + name + "'"));
        return this;
    }

    WorkloadInfo info() {
        return new WorkloadInfo(name, row, seed, labels.asMap());
    }
}
