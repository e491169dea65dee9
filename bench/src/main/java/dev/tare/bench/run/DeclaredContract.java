package dev.tare.bench.run;

import dev.tare.bench.Contract;
import dev.tare.bench.Implementation;
import dev.tare.bench.Operation;
import dev.tare.bench.Steps;
import dev.tare.bench.Workload;
import dev.tare.bench.run.MatrixDeclaration.ClaimInfo;
import dev.tare.bench.run.MatrixDeclaration.ContractInfo;
import dev.tare.bench.run.MatrixDeclaration.EntryInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class DeclaredContract<I, O> implements Contract<I, O> {
    record Throughput<I, O>(String unit, ToLongBiFunction<I, O> amount) {}

    final String name;
    final Operation<I, O> reference;

    @Nullable
    Throughput<I, O> throughput;

    @Nullable
    ToLongFunction<? super I> count;

    @Nullable
    String state;

    private @Nullable String reportOnly;
    private final String title;
    private final NameTable<DeclaredImplementation> libraries;
    private final NameTable<DeclaredImplementation> mentioned;
    private final NameTable<DeclaredWorkload<I>> workloads;
    private final NameTable<RejectedInput<I>> rejections;
    private final NameTable<DeclaredEntry<I, ?, ?, O>> entries;
    private final Map<String, String> unsupported = new HashMap<>();
    private final List<ClaimInfo> claims = new ArrayList<>();

    DeclaredContract(String name, Operation<I, O> reference, NameTable<DeclaredImplementation> libraries) {
        this.name = name;
        this.reference = reference;
        this.libraries = libraries;
        title = "contract '" + name + "'";
        mentioned = new NameTable<>(title, "implementation");
        workloads = new NameTable<>(title, "workload");
        rejections = new NameTable<>(title, "rejected input");
        entries = new NameTable<>(title, "timed operation of");
    }

    @Override
    public Contract<I, O> bytes(ToLongFunction<? super I> ofInput) {
        return items("B", ofInput);
    }

    @Override
    public Contract<I, O> outputBytes(ToLongFunction<? super O> ofOutput) {
        return throughput("B", (input, output) -> ofOutput.applyAsLong(output));
    }

    @Override
    public Contract<I, O> items(String plural, ToLongFunction<? super I> ofInput) {
        return throughput(plural, (input, output) -> ofInput.applyAsLong(input));
    }

    private Contract<I, O> throughput(String plural, ToLongBiFunction<I, O> amount) {
        requireFirst(throughput, "throughput");
        throughput = new Throughput<>(DeclarationException.requireLine(plural, "the unit of " + title) + "/s", amount);
        return this;
    }

    @Override
    public Contract<I, O> count(ToLongFunction<? super I> expected) {
        requireFirst(count, "count");
        count = expected;
        return this;
    }

    @Override
    public Contract<I, O> state(String label) {
        requireFirst(state, "state");
        state = DeclarationException.requireLine(label, "the state of " + title);
        return this;
    }

    @Override
    public Contract<I, O> reportOnly(String reason) {
        reportOnly = DeclarationException.requireLine(reason, "the reason why " + title + " is report-only");
        return this;
    }

    @Override
    public Workload workload(String name, long seed, Operation<Random, ? extends I> generator) {
        return workloads.add(name, new DeclaredWorkload<>(name, workloads.all().size() + 1, seed, generator));
    }

    @Override
    public Contract<I, O> rejects(String name, Class<? extends Exception> failure, Callable<? extends I> input) {
        rejections.add(name, new RejectedInput<>(name, failure, input));
        return this;
    }

    @Override
    public Steps<I, O> by(Implementation implementation) {
        String library = mention(implementation);
        return DeclaredSteps.start(entry -> entries.add(library, entry));
    }

    @Override
    public Contract<I, O> unsupported(Implementation implementation, String reason) {
        String library = mention(implementation);
        unsupported.put(
                library, DeclarationException.requireLine(reason, "the reason why '" + library + "' is unsupported"));
        return this;
    }

    @Override
    public Contract<I, O> claim(String workload, double factor, Implementation... against) {
        claims.add(new ClaimInfo(
                name,
                workload,
                factor,
                Stream.of(against).map(Implementation::name).distinct().toList()));
        return this;
    }

    private String mention(Implementation implementation) {
        String library = implementation.name();
        mentioned.add(library, libraries.get(library));
        return library;
    }

    private void requireFirst(@Nullable Object earlier, String what) {
        if (earlier != null) {
            throw new DeclarationException(
                    title + " declares its " + what + " twice; a second one needs a contract of its own");
        }
    }

    ContractInfo info(List<DeclaredImplementation> ownFirst) {
        return new ContractInfo(
                name,
                reportOnly,
                throughput == null ? null : throughput.unit(),
                workloads.atLeastOne().stream().map(DeclaredWorkload::info).toList(),
                ownFirst.stream().map(this::entryInfo).toList());
    }

    private EntryInfo entryInfo(DeclaredImplementation library) {
        String who = "'" + library.name() + "' in " + title;
        String reason = unsupported.get(library.name());
        if (!mentioned.asMap().containsKey(library.name())) {
            throw new DeclarationException(
                    "nothing is said of " + who + "; add by(...), or unsupported(...) with the reason");
        }
        if (reason == null) {
            if (!entries.asMap().containsKey(library.name())) {
                throw new DeclarationException(who + " has no timed operation; end its steps with time(...)");
            }
            DeclaredEntry<I, ?, ?, O> entry = entries.get(library.name());
            requirePair(who, library, "count(...)", count != null, "count(...)", entry.count != null);
            requirePair(who, library, "state(...)", state != null, "inState(...)", entry.inState != null);
            entry.failures.keySet().forEach(rejections::get); // throws for a name that the contract does not reject
        }
        return new EntryInfo(library.name(), library.version(), library.own(), reason);
    }

    /** A competitor may have no count or cache to inspect. The author's library must, or the check could never fail. */
    private static void requirePair(
            String who,
            DeclaredImplementation library,
            String ofContract,
            boolean declared,
            String ofEntry,
            boolean checked) {
        if (checked && !declared) {
            throw new DeclarationException(who + " has " + ofEntry + ", so the contract needs " + ofContract);
        }
        if (declared && !checked && library.own()) {
            throw new DeclarationException(who + " needs " + ofEntry + ", since the contract has " + ofContract);
        }
    }

    List<ClaimInfo> claims(List<DeclaredImplementation> ownFirst) {
        return claims.stream().map(claim -> checked(claim, ownFirst)).toList();
    }

    private ClaimInfo checked(ClaimInfo claim, List<DeclaredImplementation> ownFirst) {
        workloads.get(claim.workload()); // throws for an unknown workload
        String subject = "the claim on '" + name + "/" + claim.workload() + "'";
        if (reportOnly != null) {
            throw new DeclarationException(subject + " needs a ratio, and the contract is report-only: " + reportOnly);
        }
        if (!Double.isFinite(claim.factor()) || claim.factor() <= 0) {
            throw new DeclarationException(subject + " needs a factor above 0, not " + claim.factor());
        }
        String own = ownFirst.get(0).name();
        if (unsupported.containsKey(own)) {
            throw new DeclarationException(subject + " is about '" + own + "', which does not support the contract");
        }
        List<String> rivals = ownFirst.stream()
                .skip(1)
                .map(DeclaredImplementation::name)
                .filter(entries.asMap()::containsKey)
                .toList();
        if (rivals.isEmpty()) {
            throw new DeclarationException(subject + " has no competitor that supports the contract");
        }
        for (String rival : claim.against()) {
            if (!rivals.contains(rival)) {
                throw new DeclarationException(
                        subject + " names '" + rival + "', which is no competitor that supports the contract");
            }
        }
        return claim.against().isEmpty() ? new ClaimInfo(name, claim.workload(), claim.factor(), rivals) : claim;
    }

    PreparedCell open(String workload, String implementation) throws CorrectnessException {
        DeclaredWorkload<I> declared = workloads.get(workload);
        TestCase<I> given = TestCase.of(this, declared, declared.seed);
        return new PreparedCell(PreparedCall.prepare(given, entries.get(implementation)));
    }

    /** The next workload, or the first after the last. */
    DeclaredWorkload<I> after(DeclaredWorkload<I> workload) {
        List<DeclaredWorkload<I>> all = List.copyOf(workloads.all());
        return all.get(workload.row % all.size());
    }

    void checkRejections(String implementation) throws CorrectnessException {
        DeclaredEntry<I, ?, ?, O> entry = entries.get(implementation);
        for (RejectedInput<I> rejection : rejections.all()) {
            rejection.check(entry);
        }
    }
}
