package dev.tare.evidence.bundle;

import static dev.tare.core.text.Escapes.markdownCode;
import static dev.tare.core.text.Escapes.markdownText;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Environment;
import dev.tare.core.model.Outcomes;
import dev.tare.core.model.Result;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.Suite;
import dev.tare.core.text.Numbers;
import dev.tare.report.GateText;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The Markdown page of merged shards: how the whole went, which host measured what, and then each entry. */
public final class MergedPage {
    private MergedPage() {}

    public static void write(Result result, OutputStream stream) throws IOException {
        Suite suite = requireNonNull(result.suite());
        Environment.Checkout checkout = result.environment().checkout();
        Markdown page = new Markdown();
        page.heading(1, "Benchmarks: " + Outcomes.describe(suite));
        page.paragraph(Numbers.count(suite.shards().size(), "shard")
                + (checkout == null || checkout.commit() == null
                        ? ""
                        : " of commit " + checkout.commit() + (checkout.dirty() ? " with uncommitted changes" : ""))
                + ", with exit status " + suite.exitStatus() + ".");
        suite.wholeGates().forEach((name, gate) -> {
            page.strong(name + ": " + GateText.headline(gate));
            page.list(GateText.details(gate));
        });
        result.claims().forEach(claim -> page.strong(GateText.of(claim)));
        page.table(
                List.of("Entry", "Shard", "Outcome"),
                suite.entries().stream()
                        .map(entry -> List.of(
                                markdownCode(entry.declaredName()),
                                markdownText(stamp(entry.result().environment()).place()),
                                Outcomes.describe(entry)))
                        .toList());
        result.notes().forEach(page::paragraph);

        page.heading(2, "Hosts");
        page.table(
                List.of("Shard", "Machine", "Time window (UTC)", "Background load"),
                suite.shards().stream()
                        .map(shard -> List.of(
                                markdownText(stamp(shard).place()),
                                markdownText(machine(shard)),
                                shard.date() + " to " + stamp(shard).ended(),
                                EntrySection.load(shard)))
                        .toList());
        page.table(
                List.of("Of", "Name", "Version"),
                result.sources().stream()
                        .flatMap(source -> source.facts().entrySet().stream()
                                .map(fact -> List.of(
                                        markdownText(source.label()),
                                        markdownCode(fact.getKey()),
                                        markdownCode(fact.getValue()))))
                        .toList());
        suite.entries().forEach(entry -> new EntrySection(entry.name(), entry.result(), page).write());
        stream.write(page.toString().getBytes(UTF_8));
    }

    /** In one line. */
    public static String machine(Environment environment) {
        Environment.Machine machine = environment.machine();
        return machine == null
                ? "unknown"
                : requireNonNullElse(machine.cpu(), machine.architecture()) + ", "
                        + Numbers.count(machine.cores(), "core") + ", " + machine.os() + ", " + machine.kernel();
    }

    private static ShardStamp stamp(Environment environment) {
        return requireNonNull(environment.shard());
    }
}
