package dev.tare.evidence.suite;

import dev.tare.core.experiment.Settings;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Numbers;
import dev.tare.process.git.GitHistory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The gates in the baselines' own {@code tare.toml}, so that a change cannot pass by deleting its entry. */
public final class EarlierGates {
    private record Earlier(Declaration declared, String baseline) {}

    /** By the entry's name. The first baseline that has one stands. */
    private final Map<String, Earlier> gates = new LinkedHashMap<>();

    private final List<String> unreadable = new ArrayList<>();

    /** The path is that of the file, from the top of the repository. A baseline need not have it. */
    public EarlierGates(List<GateBaseline> baselines, GitHistory history, String path) throws IOException {
        for (GateBaseline baseline : baselines) {
            Optional<byte[]> text = history.read(baseline.commit(), path);
            if (text.isPresent()) {
                add(baseline, text.get());
            }
        }
    }

    /**
     * The steps with a note on each gate that was weakened, and the entries that the file has lost.
     *
     * @param names the entries that were asked for. To name some is to leave out the others, and so those that are gone.
     */
    public SuitePlan plan(SuiteFile file, List<String> names, List<PlannedEntry> steps) {
        List<PlannedEntry> noted = new ArrayList<>();
        for (PlannedEntry step : steps) {
            List<String> notes = new ArrayList<>(noted.isEmpty() ? unreadable : List.of());
            weakening(step.declared()).ifPresent(notes::add);
            noted.add(step.noting(notes));
        }
        List<String> declared = file.entries().stream().map(Declaration::name).toList();
        return new SuitePlan(
                noted,
                gates.values().stream()
                        .filter(gate -> names.isEmpty() && !declared.contains(gate.declared.name()))
                        .map(gate -> new RemovedEntry(gate.declared, gate.baseline))
                        .toList());
    }

    private void add(GateBaseline baseline, byte[] text) throws IOException {
        try {
            for (Declaration entry : SuiteFile.parse(text).entries()) {
                if (entry.experiment().has(Settings.FAIL_IF_SLOWER)
                        && baseline.counts().test(entry)) {
                    gates.putIfAbsent(entry.name(), new Earlier(entry, baseline.name()));
                }
            }
        } catch (UsageException mistake) {
            // Whoever is mending HEAD's file needs no note that it is broken.
            if (!baseline.name().equals(GateBaseline.HEAD)) {
                unreadable.add("No gate of the suite was held against the " + SuiteFile.NAME + " of '" + baseline.name()
                        + "', which cannot be read: " + mistake.getMessage());
            }
        }
    }

    private Optional<String> weakening(Declaration entry) {
        Earlier earlier = gates.get(entry.name());
        if (earlier == null) {
            return Optional.empty();
        }
        double before = earlier.declared.experiment().get(Settings.FAIL_IF_SLOWER);
        Double now = entry.experiment().find(Settings.FAIL_IF_SLOWER);
        String was = "Its gate is " + Numbers.percent(before) + " in '" + earlier.baseline + "', and has been ";
        if (now == null) {
            return Optional.of(was + "removed.");
        }
        return now > before ? Optional.of(was + "loosened to " + Numbers.percent(now) + ".") : Optional.empty();
    }
}
