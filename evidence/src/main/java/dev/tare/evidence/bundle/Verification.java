package dev.tare.evidence.bundle;

import static java.util.Objects.requireNonNull;

import dev.tare.core.file.ResultFile;
import dev.tare.core.judge.ExitStatus;
import dev.tare.core.judge.Recheck;
import dev.tare.core.model.Environment;
import dev.tare.core.model.MetricSpec;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Suite;
import dev.tare.core.model.Unit;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Numbers;
import dev.tare.formats.read.ResultReader;
import dev.tare.report.view.PageVersion;
import dev.tare.report.view.ResultNotices;
import dev.tare.report.view.SuiteOutcomes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Checks a bundle against itself, and then against its repository. It runs nothing that the bundle or the commit holds. */
public final class Verification {
    private final Path folder;

    private final List<BundleFinding> findings = new ArrayList<>();

    public Verification(Path folder) {
        this.folder = folder;
    }

    /** Throws {@link UsageException} for a folder that is no bundle at all. */
    public List<BundleFinding> run(Path here) throws IOException {
        List<String> missing = Stream.concat(Bundle.CONTENT.stream(), Stream.of(Manifest.NAME))
                .filter(file -> !Files.isRegularFile(folder.resolve(file)))
                .toList();
        if (missing.containsAll(List.of(Bundle.RESULT, Manifest.NAME))) {
            throw new UsageException(
                    folder + " is not a folder of evidence",
                    "give one that 'tare evidence record' wrote, in benchmark-results/");
        }
        Optional<Manifest> manifest = missing.contains(Manifest.NAME) ? Optional.empty() : Manifest.read(folder);
        if (!missing.isEmpty() || manifest.isEmpty()) {
            String incomplete = "Files are missing" + BundleFinding.listing(missing);
            return List.of(BundleFinding.fault(missing.isEmpty() ? Manifest.NAME + " is damaged." : incomplete));
        }
        findings.add(manifest.get().checkHashes(folder));
        try {
            JsonNode document = ResultReader.document(folder.resolve(Bundle.RESULT));
            Result stored = ResultReader.read(Bundle.RESULT, document);
            Environment.Checkout checkout = stored.environment().checkout();
            if (stored.suite() == null
                    || stored.suite().binding() == null
                    || checkout == null
                    || checkout.commit() == null
                    || checkout.dirty()) {
                throw new UsageException("it is not bound to a clean commit");
            }
            if (checkFigures(document, stored)) {
                findings.addAll(checkPages(folder, stored, manifest.get().version()));
            }
            findings.addAll(new Provenance(folder, stored).check(here));
        } catch (UsageException e) {
            findings.add(BundleFinding.fault("The result cannot be checked: " + e.getMessage()));
        }
        return findings;
    }

    /** Returns whether the figures follow from the samples. */
    private boolean checkFigures(JsonNode document, Result stored) throws IOException {
        ByteArrayOutputStream recomputed = new ByteArrayOutputStream();
        Result reviewed = Recheck.of(stored);
        ResultFile.write(reviewed, recomputed);
        List<String> wrong = new ArrayList<>(
                Discrepancies.between(document, JsonMapper.shared().readTree(recomputed.toByteArray())));
        Suite suite = requireNonNull(reviewed.suite());
        for (Suite.Entry entry : suite.entries()) {
            int expected = ExitStatus.of(entry);
            if (entry.exitStatus() != expected) {
                wrong.add("'" + entry.name() + "' has exit status " + entry.exitStatus() + ", but should have "
                        + expected);
            }
        }
        if (suite.exitStatus() != ExitStatus.worst(suite.entries())) {
            wrong.add("suite.exit_status is " + suite.exitStatus() + ", but should be "
                    + ExitStatus.worst(suite.entries()));
        }
        if (!wrong.isEmpty()) {
            findings.add(BundleFinding.fault("The result is not what its samples give" + BundleFinding.listing(wrong)));
            return false;
        }
        findings.add(BundleFinding.ok("Recomputed from the samples: "
                + Numbers.count(stored.benchmarks().size(), "benchmark") + ", "
                + Numbers.count(stored.comparisons().size(), "comparison") + ", "
                + Numbers.count(stored.gates().size(), "gate") + " and "
                + Numbers.count(stored.claims().size(), "claim") + "."));
        List<String> unusual = stored.benchmarks().stream()
                .flatMap(benchmark -> benchmark.metrics().entrySet().stream())
                .filter(metric ->
                        MetricSpec.of(metric.getKey()).isEmpty() && PhaseMetrics.takesVerdict(metric.getKey()))
                .filter(metric -> metric.getValue().unit().better()
                        != Unit.inferred(metric.getValue().unit().symbol()).better())
                .map(metric -> metric.getKey() + ": "
                        + metric.getValue().unit().better().name().toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        if (!unusual.isEmpty()) {
            findings.add(BundleFinding.note(
                    "Which way is better follows neither from the names nor from the units of these metrics, so hold it against their harness"
                            + BundleFinding.listing(unusual)));
        }
        List<String> claims = new ArrayList<>();
        stored.claims().forEach(claim -> claims.add(ResultNotices.claim(claim).headline()));
        if (!claims.isEmpty()) {
            String note =
                    "These claims were checked. The list and its terms are the result's own, so hold them against the source";
            findings.add(BundleFinding.note(note + BundleFinding.listing(claims, claims.size())));
        }
        suite.entries().stream()
                .filter(entry -> !SuiteOutcomes.isPlain(entry))
                .forEach(entry -> findings.add(BundleFinding.note(
                        "As recorded, '" + entry.name() + "': " + SuiteOutcomes.describe(entry) + ".")));
        return true;
    }

    /** Writes the pages again from the result. A page passes only if every character is the same. */
    static List<BundleFinding> checkPages(Path folder, Result result, PageVersion version) throws IOException {
        List<BundleFinding> findings = new ArrayList<>();
        for (Map.Entry<String, String> page : Bundle.pages(result, version).entrySet()) {
            String text = Bundle.text(folder.resolve(page.getKey()));
            int differs = Arrays.mismatch(text.toCharArray(), page.getValue().toCharArray());
            findings.add(
                    differs < 0
                            ? BundleFinding.ok(page.getKey() + " says what the result says.")
                            : BundleFinding.fault(page.getKey() + " does not say what the result says, from line "
                                    + (text.substring(0, differs) + ".").lines().count() + " on."));
        }
        return findings;
    }
}
