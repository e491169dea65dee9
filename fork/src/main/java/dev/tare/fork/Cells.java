package dev.tare.fork;

import static java.util.Objects.requireNonNull;

import dev.tare.bench.Matrix;
import dev.tare.bench.run.Declaration;
import dev.tare.bench.run.Disqualified;
import dev.tare.bench.run.Row;
import java.lang.reflect.Constructor;

/** The cells of one matrix, which a fork opens one after another. */
final class Cells {
    private final Class<?> type;
    private final Declaration declaration;

    Cells(String className) throws ReflectiveOperationException, Refusal {
        type = Class.forName(className);
        try {
            Constructor<? extends Matrix> constructor =
                    type.asSubclass(Matrix.class).getDeclaredConstructor();
            constructor.setAccessible(true);
            declaration = Declaration.of(constructor.newInstance());
        } catch (NoSuchMethodException e) {
            throw new Refusal("the matrix " + className + " needs a constructor without parameters");
        } catch (IllegalArgumentException e) {
            throw new Refusal("the matrix " + className + " is declared wrongly: " + e.getMessage());
        }
    }

    Message describe() {
        Message matrix = Message.done().with(Key.NAME, type.getName());
        for (Declaration.ContractInfo contract : declaration.contracts()) {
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

    void checkRejections(Message request) throws Disqualified {
        declaration.checkRejections(request.text(Key.CONTRACT), request.text(Key.IMPLEMENTATION));
    }

    JmhTrial open(Message request, Message reply) throws Disqualified, ReflectiveOperationException {
        Call.current = null; // the last workload may be large
        Row row = declaration.open(
                request.text(Key.CONTRACT), request.text(Key.WORKLOAD), request.text(Key.IMPLEMENTATION));
        row.checkBefore();
        Call.current = row;
        reply.with(Key.INPUT_SHA256, row.inputSha256())
                .with(Key.OUTPUT_SHA256, row.outputSha256())
                .with(Key.COUNT, row.count())
                .with(Key.AMOUNT, row.amount())
                .with(Key.STATE, row.state())
                .with(Key.INSTRUMENTATION, Agents.inClass(type));
        return JmhTrial.ofOwn(Call.class, row.preparesEachCall() ? "consuming" : "reusing", request);
    }

    void close() throws Disqualified {
        requireNonNull(Call.current).checkAfter();
    }
}
