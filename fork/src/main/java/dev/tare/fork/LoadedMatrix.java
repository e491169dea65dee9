package dev.tare.fork;

import static java.util.Objects.requireNonNull;

import dev.tare.bench.Matrix;
import dev.tare.bench.run.CorrectnessException;
import dev.tare.bench.run.MatrixDeclaration;
import dev.tare.bench.run.PreparedCell;
import java.lang.reflect.Constructor;

/** The cells of one matrix, which a fork opens one after another. */
final class LoadedMatrix {
    private final Class<?> type;
    private final MatrixDeclaration declaration;

    LoadedMatrix(String className) throws ReflectiveOperationException, UnusableCodeException {
        type = Class.forName(className);
        try {
            Constructor<? extends Matrix> constructor =
                    type.asSubclass(Matrix.class).getDeclaredConstructor();
            constructor.setAccessible(true);
            declaration = MatrixDeclaration.of(constructor.newInstance());
        } catch (NoSuchMethodException e) {
            throw new UnusableCodeException("the matrix " + className + " needs a constructor without parameters");
        } catch (IllegalArgumentException e) {
            throw new UnusableCodeException("the matrix " + className + " is declared wrongly: " + e.getMessage());
        }
    }

    Message describe() {
        Message matrix = Message.done().with(Key.NAME, type.getName());
        for (MatrixDeclaration.ContractInfo contract : declaration.contracts()) {
            Message part = Message.done()
                    .with(Key.NAME, contract.name())
                    .with(Key.REASON, contract.reportOnlyReason())
                    .with(Key.UNIT, contract.throughputUnit());
            contract.workloads()
                    .forEach(workload -> part.withPart(
                            Key.WORKLOADS,
                            Message.done()
                                    .with(Key.NAME, workload.name())
                                    .with(Key.SEED, workload.seed())
                                    .withMap(Key.LABELS, workload.labels())));
            contract.entries()
                    .forEach(entry -> part.withPart(
                            Key.IMPLEMENTATIONS,
                            Message.done()
                                    .with(Key.NAME, entry.name())
                                    .with(Key.VERSION, entry.version())
                                    .with(Key.OWN, entry.own())
                                    .with(Key.REASON, entry.unsupportedReason())));
            matrix.withPart(Key.CONTRACTS, part);
        }
        declaration
                .claims()
                .forEach(claim -> matrix.withPart(
                        Key.CLAIMS,
                        Message.done()
                                .with(Key.CONTRACT, claim.contract())
                                .with(Key.WORKLOAD, claim.workload())
                                .with(Key.FACTOR, claim.factor())
                                .withTexts(Key.AGAINST, claim.against())));
        return matrix;
    }

    void checkRejections(Message request) throws CorrectnessException {
        declaration.checkRejections(request.text(Key.CONTRACT), request.text(Key.IMPLEMENTATION));
    }

    JmhTrial open(Message request, Message reply) throws CorrectnessException, ReflectiveOperationException {
        CellBenchmark.current = null; // the last workload may be large
        PreparedCell row = declaration.open(
                request.text(Key.CONTRACT), request.text(Key.WORKLOAD), request.text(Key.IMPLEMENTATION));
        row.checkBefore();
        CellBenchmark.current = row;
        reply.with(Key.INPUT_SHA256, row.inputSha256())
                .with(Key.OUTPUT_SHA256, row.outputSha256())
                .with(Key.COUNT, row.count())
                .with(Key.AMOUNT, row.amount())
                .with(Key.STATE, row.state())
                .with(Key.INSTRUMENTATION, InstrumentationCheck.inClass(type));
        return JmhTrial.ofOwn(CellBenchmark.class, row.preparesEachCall() ? "consuming" : "reusing", request);
    }

    void close() throws CorrectnessException {
        requireNonNull(CellBenchmark.current).checkAfter();
    }
}
