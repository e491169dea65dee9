package dev.tare.examples.textedit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.fixes.Replacements;
import com.google.googlejavaformat.java.JavaOutput;
import dev.tare.bench.Contract;
import dev.tare.bench.Implementation;
import dev.tare.bench.Matrix;
import dev.tare.bench.Operation;
import dev.tare.bench.Race;
import dev.tare.examples.textedit.Data.Batch;
import dev.tare.examples.textedit.Data.ExactBatch;
import dev.tare.examples.textedit.Data.Lookup;
import dev.tare.examples.textedit.Data.Outcome;
import dev.tare.examples.textedit.engine.Applied;
import dev.tare.examples.textedit.engine.Encoding;
import dev.tare.examples.textedit.engine.Plan;
import dev.tare.examples.textedit.engine.Rejected;
import java.io.CharArrayWriter;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.eclipse.jface.text.Document;
import org.eclipse.text.edits.MalformedTreeException;

/** Our edit engine against Eclipse Text, Error Prone and google-java-format. Each method below declares one contract. */
public final class TextEditMatrix implements Matrix {
    @Override
    public void declare(Race race) {
        Contracts contracts = new Contracts(
                race,
                race.own("ours", "1.0"),
                race.competitor("eclipse-text", Document.class),
                race.competitor("error-prone", Replacements.class),
                race.competitor("google-java-format", JavaOutput.class));
        for (Encoding encoding : Encoding.values()) {
            contracts.mapping(encoding);
        }
        contracts.prepare();
        contracts.preparedApply();
        contracts.callerBuffer();
        contracts.warmCopy();
        contracts.streaming();
        contracts.chunks();
        contracts.batchApply();
        contracts.validatedApply();
        contracts.exactApply();
        contracts.composition();
        contracts.rejectedBatch();
        contracts.rejectedBefore();
    }

    /** Something prepared, and the caller's buffer that every call reuses. */
    private record Buffered<P>(P plan, StringBuilder buffer) {
        Buffered(P plan) {
            this(plan, new StringBuilder());
        }

        StringBuilder fill(String output) {
            buffer.setLength(0);
            return buffer.append(output);
        }
    }

    private record Contracts(
            Race race, Implementation ours, Implementation eclipse, Implementation errorProne, Implementation format) {
        private static final String COLD = "cold cache";
        private static final String NO_PLAN = "has no reusable plan";
        private static final String NO_BEFORE = "does not compare the text that an edit replaces";

        void mapping(Encoding encoding) {
            var map = race.contract("map-" + Sample.word(encoding), (Lookup job) -> Reference.roundTrips(job, encoding))
                    .items("round trips", job -> job.offsets().size());
            Corpus.declare(map, Corpus.ONE_OF_EACH_SCRIPT, Sample::lookup);
            map.by(ours).prepare(job -> Ours.mapper(job, encoding)).time(Supplier::get);
            if (encoding == Encoding.UTF16) {
                map.by(eclipse).prepare(EclipseText::mapper).time(Callable::call);
            } else {
                map.unsupported(eclipse, "counts only UTF-16 units");
            }
            map.unsupported(errorProne, "its edits know no lines").unsupported(format, "its edits know no lines");
        }

        void prepare() {
            var prepare = race.contract("prepare", Reference::splice)
                    .items("edits", batch -> batch.edits().size())
                    .count(batch -> batch.edits().size())
                    .reportOnly("the libraries check different things while they prepare");
            Corpus.declare(prepare, Corpus.ONE_OF_EACH_KIND, Sample::batch);
            prepare.by(ours).time(Ours::plan, Plan::rendered).count(Plan::size);
            prepare.by(eclipse)
                    .prepareEachCall(EclipseText::edits)
                    .time(EclipseText.Edits::tree, EclipseText.Tree::replay)
                    .count(tree -> tree.root().getChildrenSize());
            prepare.by(errorProne)
                    .prepare(ErrorProneFixes::edits)
                    .time(ErrorProneFixes.Edits::order, ErrorProneFixes.Ordered::apply);
            prepare.unsupported(format, NO_PLAN);
        }

        void preparedApply() {
            var apply = splicing("prepared-apply", Corpus.WHOLE)
                    .count(batch -> batch.edits().size())
                    .state(COLD);
            apply.by(ours)
                    .prepare(Ours::plan)
                    .time(Plan::apply, Applied::text)
                    .count(Applied::edits)
                    .inState(plan -> !plan.isRendered());
            apply.by(eclipse).prepare(EclipseText::tree).time(EclipseText.Tree::replay);
            apply.by(errorProne).prepare(ErrorProneFixes::ordered).time(ErrorProneFixes.Ordered::apply);
            apply.unsupported(format, NO_PLAN);
        }

        /** Everyone leaves the whole output in the same kind of buffer, and pays for any copy that this takes. */
        void callerBuffer() {
            var apply = splicing("caller-buffer", Corpus.ONE_OF_EACH_KIND).state(COLD);
            apply.by(ours)
                    .prepare(batch -> new Buffered<>(Ours.plan(batch)))
                    .time(to -> to.plan().applyTo(to.buffer()), StringBuilder::toString)
                    .inState(to -> !to.plan().isRendered());
            apply.by(eclipse)
                    .prepare(batch -> new Buffered<>(EclipseText.tree(batch)))
                    .time(to -> to.fill(to.plan().replay()), StringBuilder::toString);
            apply.by(errorProne)
                    .prepare(batch -> new Buffered<>(ErrorProneFixes.ordered(batch)))
                    .time(to -> to.plan().applyTo(to.buffer()), StringBuilder::toString);
            apply.unsupported(format, NO_PLAN);
            apply.claim(Corpus.HEAVY.name(), 2);
        }

        /** A cache hit races only others who have their output ready. */
        void warmCopy() {
            var copy = splicing("warm-copy", List.of(Corpus.HEAVY)).state("warm cache");
            copy.by(ours)
                    .prepare(batch -> new Buffered<>(Ours.rendered(batch)))
                    .time(to -> to.fill(to.plan().rendered()), StringBuilder::toString)
                    .inState(to -> to.plan().isRendered());
            copy.by(eclipse)
                    .prepare(batch -> new Buffered<>(EclipseText.tree(batch).consume()))
                    .time(to -> to.fill(to.plan().get()), StringBuilder::toString);
            copy.unsupported(errorProne, "keeps no output").unsupported(format, "keeps no output");
        }

        void streaming() {
            var write = splicing("streaming", Corpus.ONE_OF_EACH_SCRIPT).state(COLD);
            write.by(ours)
                    .prepare(batch -> new Ours.Sink(Ours.plan(batch)))
                    .time(Ours.Sink::write, CharArrayWriter::toString)
                    .inState(sink -> !sink.plan().isRendered());
            oursAlone(write, "has no API that writes to a stream");
        }

        /** No throughput, since no text is copied. */
        void chunks() {
            var visit = race.contract(
                    "chunks", (Batch batch) -> Reference.splice(batch).length());
            Corpus.declare(visit, List.of(Corpus.HEAVY), Sample::batch);
            visit.by(ours).prepare(Ours::plan).time(Ours::lengthOfChunks);
            oursAlone(visit, "has no API that lends out pieces of the output");
        }

        void batchApply() {
            var apply = splicing("batch-apply", Corpus.ONE_OF_EACH_KIND)
                    .count(batch -> batch.edits().size())
                    .reportOnly("the libraries check different things before they apply");
            apply.by(ours).time(Ours::apply, Applied::text).count(Applied::edits);
            apply.by(eclipse).prepareEachCall(EclipseText::edits).time(EclipseText.Edits::apply);
            apply.by(errorProne).prepare(ErrorProneFixes::edits).time(ErrorProneFixes.Edits::apply);
            apply.by(format).prepare(JavaFormat::edits).time(JavaFormat::apply);
        }

        /** The calls of batch-apply, but comparable, because only those stay in who refuse every invalid batch. */
        void validatedApply() {
            var apply = splicing("validated-apply", Corpus.ONE_OF_EACH_SCRIPT)
                    .count(batch -> batch.edits().size());
            apply.by(ours).time(Ours::apply, Applied::text).count(Applied::edits);
            var byEclipse =
                    apply.by(eclipse).prepareEachCall(EclipseText::edits).time(EclipseText.Edits::apply);
            var byErrorProne =
                    apply.by(errorProne).prepare(ErrorProneFixes::edits).time(ErrorProneFixes.Edits::apply);
            var byFormat = apply.by(format).prepare(JavaFormat::edits).time(JavaFormat::apply);
            for (Fault fault : Fault.values()) {
                apply.rejects(fault.title(), fault.failure, () -> fault.batch(new Random(1)));
                byEclipse.rejectsWith(fault.title(), MalformedTreeException.class);
                byErrorProne.rejectsWith(fault.title(), IllegalArgumentException.class);
                byFormat.rejectsWith(fault.title(), IllegalArgumentException.class);
            }
        }

        void exactApply() {
            var apply = race.contract("exact-apply", Reference::exact)
                    .outputBytes(Contracts::utf8Length)
                    .count(batch -> batch.edits().size())
                    .rejects("before-mismatch", Rejected.Unproven.class, () -> Fault.beforeMismatch(new Random(1)))
                    .rejects("over-limit", Rejected.TooLarge.class, () -> Fault.overLimit(new Random(1)));
            Corpus.declare(apply, Corpus.ONE_OF_EACH_KIND, Sample::exact);
            apply.by(ours).time(Ours::applyExact, Applied::text).count(Applied::edits);
            oursAlone(apply, NO_BEFORE);
        }

        void composition() {
            var compose = race.contract("composition", Reference::compose)
                    .reportOnly("Eclipse Text must edit a document to project an offset, and ours need not");
            Corpus.declare(compose, Corpus.ONE_OF_EACH_SCRIPT, Sample::composition);
            compose.by(ours).prepare(Ours::composer).time(Supplier::get, Supplier::get);
            compose.by(eclipse).prepare(EclipseText::composer).time(Callable::call, Supplier::get);
            compose.unsupported(errorProne, "does not project offsets").unsupported(format, NO_PLAN);
        }

        /** Times the refusal itself, one fault to a row. */
        void rejectedBatch() {
            var reject = race.contract("rejected-batch", Reference::outcome);
            for (Fault fault : Fault.values()) {
                reject.workload(fault.title(), 1, fault::batch);
            }
            reject.by(ours, refusing(Ours::apply, Rejected.class));
            reject.by(eclipse)
                    .prepareEachCall(EclipseText::edits)
                    .time(refusing(EclipseText.Edits::apply, MalformedTreeException.class));
            reject.by(errorProne)
                    .prepare(ErrorProneFixes::edits)
                    .time(refusing(ErrorProneFixes.Edits::apply, IllegalArgumentException.class));
            reject.by(format)
                    .prepare(JavaFormat::edits)
                    .time(refusing(JavaFormat::apply, IllegalArgumentException.class));
        }

        void rejectedBefore() {
            Contract<ExactBatch, Outcome> reject = race.contract("rejected-before", Reference::exactOutcome);
            reject.workload("before-mismatch", 1, Fault::beforeMismatch);
            reject.by(ours, refusing(Ours::applyExact, Rejected.Unproven.class));
            oursAlone(reject, NO_BEFORE);
        }

        private Contract<Batch, String> splicing(String name, List<Sample> samples) {
            var contract = race.contract(name, Reference::splice).outputBytes(Contracts::utf8Length);
            Corpus.declare(contract, samples, Sample::batch);
            return contract;
        }

        private void oursAlone(Contract<?, ?> contract, String reason) {
            contract.unsupported(eclipse, reason)
                    .unsupported(errorProne, reason)
                    .unsupported(format, reason);
        }

        private static int utf8Length(String text) {
            return text.getBytes(UTF_8).length;
        }

        private static <A> Operation<A, Outcome> refusing(
                Operation<A, ?> apply, Class<? extends Exception> documented) {
            return argument -> {
                try {
                    apply.apply(argument);
                    return Outcome.APPLIED;
                } catch (Exception e) {
                    if (documented.isInstance(e)) {
                        return Outcome.REJECTED;
                    }
                    throw e;
                }
            };
        }
    }
}
