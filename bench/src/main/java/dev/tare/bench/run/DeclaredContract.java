package dev.tare.bench.run;

import dev.tare.bench.Contract;
import dev.tare.bench.Implementation;
import dev.tare.bench.Operation;
import dev.tare.bench.Steps;
import dev.tare.bench.Workload;
import dev.tare.bench.run.Declaration.ClaimInfo;
import dev.tare.bench.run.Declaration.ContractInfo;
import dev.tare.bench.run.Declaration.EntryInfo;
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
    private final Named<Library> libraries;
    private final Named<Library> mentioned;
    private final Named<DeclaredWorkload<I>> workloads;
    private final Named<Rejection<I>> rejections;
    private final Named<DeclaredEntry<I, ?, ?, O>> entries;
    private final Map<String, String> unsupported = new HashMap<>();
    private final List<ClaimInfo> claims = new ArrayList<>();

    DeclaredContract(String name, Operation<I, O> reference, Named<Library> libraries) {
        this.name = name;
        this.reference = reference;
        this.libraries = libraries;
        title = "contract '" + name + "'";
        mentioned = new Named<>(title, "implementation");
        workloads = new Named<>(title, "workload");
        rejections = new Named<>(title, "rejected input");
        entries = new Named<>(title, "timed operation of");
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
        throughput = new Throughput<>(Mistake.requireLine(plural, "the unit of " + title) + "/s", amount);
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
        state = Mistake.requireLine(label, "the state of " + title);
        return this;
    }

    @Override
    public Contract<I, O> reportOnly(String reason) {
        reportOnly = Mistake.requireLine(reason, "the reason why " + title + " is report-only");
        return this;
    }

    @Override
    public Workload workload(String name, long seed, Operation<Random, ? extends I> generator) {
        return workloads.add(name, new DeclaredWorkload<>(name, seed, generator));
    }

    @Override
    public Contract<I, O> rejects(String name, Class<? extends Exception> failure, Callable<? extends I> input) {
        rejections.add(name, new Rejection<>(name, failure, input));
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
        unsupported.put(library, Mistake.requireLine(reason, "the reason why '" + library + "' is unsupported"));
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
            throw new Mistake(title + " declares its " + what + " twice; a second one needs a contract of its own");
        }
    }

    ContractInfo info(List<Library> ownFirst) {
        return new ContractInfo(
                name,
                reportOnly,
                throughput == null ? null : throughput.unit(),
                workloads.atLeastOne().stream().map(DeclaredWorkload::info).toList(),
                ownFirst.stream().map(this::entryInfo).toList());
    }

    private EntryInfo entryInfo(Library library) {
        String who = "'" + library.name() + "' in " + title;
        String reason = unsupported.get(library.name());
        if (!mentioned.names().contains(library.name())) {
            throw new Mistake("nothing is said of " + who + "; add by(...), or unsupported(...) with the reason");
        }
        if (reason == null) {
            if (!entries.names().contains(library.name())) {
                throw new Mistake(who + " has no timed operation; end its steps with time(...)");
            }
            DeclaredEntry<I, ?, ?, O> entry = entries.get(library.name());
            requirePair(who, library, "count(...)", count != null, "count(...)", entry.reportsCount());
            requirePair(who, library, "state(...)", state != null, "inState(...)", entry.assertsState());
            entry.ownFailures().forEach(rejections::get);
        }
        return new EntryInfo(library.name(), library.version(), library.own(), reason);
    }

    /** A competitor may have no count or cache to look at, but without the author's own the check could not fail. */
    private static void requirePair(
            String who, Library library, String ofContract, boolean declared, String ofEntry, boolean checked) {
        if (checked && !declared) {
            throw new Mistake(who + " has " + ofEntry + ", so the contract needs " + ofContract);
        }
        if (declared && !checked && library.own()) {
            throw new Mistake(who + " needs " + ofEntry + ", since the contract has " + ofContract);
        }
    }

    List<ClaimInfo> claims(List<Library> ownFirst) {
        return claims.stream().map(claim -> checked(claim, ownFirst)).toList();
    }

    private ClaimInfo checked(ClaimInfo claim, List<Library> ownFirst) {
        workloads.get(claim.workload());
        String subject = "the claim on '" + name + "/" + claim.workload() + "'";
        if (reportOnly != null) {
            throw new Mistake(subject + " needs a ratio, and the contract is report-only: " + reportOnly);
        }
        if (!Double.isFinite(claim.factor()) || claim.factor() <= 0) {
            throw new Mistake(subject + " needs a factor above 0, not " + claim.factor());
        }
        String own = ownFirst.get(0).name();
        if (unsupported.containsKey(own)) {
            throw new Mistake(subject + " is about '" + own + "', which does not support the contract");
        }
        List<String> rivals = ownFirst.stream()
                .skip(1)
                .map(Library::name)
                .filter(entries.names()::contains)
                .toList();
        if (rivals.isEmpty()) {
            throw new Mistake(subject + " has no competitor that supports the contract");
        }
        for (String rival : claim.against()) {
            if (!rivals.contains(rival)) {
                throw new Mistake(
                        subject + " names '" + rival + "', which is no competitor that supports the contract");
            }
        }
        return claim.against().isEmpty() ? new ClaimInfo(name, claim.workload(), claim.factor(), rivals) : claim;
    }

    Row open(String workload, String implementation) throws Disqualified {
        return new GatedRow<>(this, workloads.get(workload), entries.get(implementation));
    }

    /** The next workload, or the first after the last. */
    DeclaredWorkload<I> after(DeclaredWorkload<I> workload) {
        List<DeclaredWorkload<I>> all = List.copyOf(workloads.all());
        return all.get((all.indexOf(workload) + 1) % all.size());
    }

    void checkRejections(String implementation) throws Disqualified {
        DeclaredEntry<I, ?, ?, O> entry = entries.get(implementation);
        for (Rejection<I> rejection : rejections.all()) {
            rejection.check(entry);
        }
    }
}
