package dev.tare.evidence.bundle;

import static dev.tare.core.text.Escapes.markdownCode;
import static dev.tare.core.text.Escapes.markdownText;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Environment;
import dev.tare.core.model.Outcomes;
import dev.tare.core.model.Result;
import dev.tare.core.model.Suite;
import dev.tare.core.model.Unit;
import java.util.ArrayList;
import java.util.List;

/** A bundle's Markdown page, as a function of its result alone. */
final class EvidencePage {
    private EvidencePage() {}

    static String of(Result result) {
        Suite suite = requireNonNull(result.suite());
        Environment environment = result.environment();
        String commit = Bundle.commit(environment);
        Markdown page = new Markdown();
        page.heading(1, "Benchmark evidence for " + Bundle.shortId(commit));
        page.table(
                List.of("Entry", "Outcome", "Exit status"),
                suite.entries().stream()
                        .map(entry -> List.of(
                                markdownCode(entry.name()),
                                Outcomes.describe(entry),
                                String.valueOf(entry.exitStatus())))
                        .toList());
        result.notes().forEach(page::paragraph);
        page.block("To repeat the run, from the top of the repository:\n");
        page.shell(requireNonNull(suite.binding()).command());
        page.block(
                "[report.html](report.html) has the charts, and [result.json](result.json) every sample. `tare evidence verify` checks the"
                        + " figures against the samples, and the gates against the commit. It cannot prove that the samples were really measured.\n");

        page.heading(2, "Environment");
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Commit", markdownCode(commit) + ", clean, in a fresh checkout"));
        rows.add(List.of(
                "Declared in", markdownCode(requireNonNull(suite.binding()).file())));
        rows.add(List.of("Time window (UTC)", environment.date() + " to " + suite.ended()));
        rows.add(List.of("Exit status", suite.exitStatus() + " (" + Outcomes.describe(suite) + ")"));
        Environment.Machine machine = environment.machine();
        if (machine != null) {
            rows.add(List.of("OS", markdownText(machine.os())));
            rows.add(List.of("Kernel", markdownText(machine.kernel() + ", " + machine.architecture())));
            rows.add(List.of("CPU", markdownText(requireNonNullElse(machine.cpu(), "unknown"))));
            rows.add(List.of("Logical cores", String.valueOf(machine.cores())));
            rows.add(List.of(
                    "Memory",
                    machine.memoryBytes() == null
                            ? "unknown"
                            : EntrySection.figure(
                                    Unit.BYTES, machine.memoryBytes().doubleValue())));
        }
        rows.add(List.of("Background load", EntrySection.load(environment)));
        rows.add(List.of("tare", markdownText(environment.tareVersion())));
        result.sources()
                .forEach(source -> source.facts()
                        .forEach((name, version) -> rows.add(List.of(markdownCode(name), markdownCode(version)))));
        page.table(List.of("Fact", "Value"), rows);

        suite.entries().forEach(entry -> new EntrySection(entry.name(), entry.result(), page).write());
        return page.toString();
    }
}
