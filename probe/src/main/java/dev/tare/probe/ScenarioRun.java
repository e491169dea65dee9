package dev.tare.probe;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Status;
import dev.tare.core.model.Timeline;
import dev.tare.core.text.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One run through a scenario's phases, which ends at the first phase that is aborted. */
final class ScenarioRun {
    /** A loop whose median gap is below this share of the budget has a faster pace than was declared. */
    private static final double FASTER = 0.75;

    private final PhaseRunner runner;
    private final ScenarioSettings settings;
    private final Map<String, String> labels = new LinkedHashMap<>();
    private final Map<String, String> configuration;
    private final Map<String, String> firstSeen = new HashMap<>();
    private final List<Benchmark> phases = new ArrayList<>();
    private final Map<String, Map<String, Double>> invariants = new LinkedHashMap<>();
    private final Set<String> caveats = new LinkedHashSet<>();
    private @Nullable PhaseAbortedException abort;

    ScenarioRun(String scenario, Map<String, String> declared, PhaseRunner runner, ScenarioSettings settings) {
        this.runner = runner;
        this.settings = settings;
        labels.put("scenario", scenario);
        labels.put("toolkit", runner.toolkit());
        configuration = new TreeMap<>(declared);
        if (settings.stacks()) {
            caveats.add("Stacks were sampled, which lengthens gaps. Use another run for the figures.");
        }
    }

    void run(Collection<Phase> declared) throws InterruptedException {
        for (Phase phase : declared) {
            if (abort != null) {
                fail(phase, "it was not run, because an earlier phase failed");
                continue;
            }
            try (ControlThread control = new ControlThread(settings).start()) {
                PhaseRecording recording = runner.run(phase, settings, control);
                control.finish();
                add(phase, recording, GapStatistics.timeline(recording, settings, control));
            } catch (PhaseAbortedException aborted) {
                abort = aborted;
                fail(phase, String.valueOf(aborted.getMessage()));
            }
        }
    }

    /** Compares the invariants with their baseline, or writes the baseline. An aborted run never writes one. */
    void checkInvariants(Path folder, boolean rebaseline) throws IOException {
        InvariantBaseline baseline = new InvariantBaseline(
                folder,
                labels,
                configuration,
                phases.stream().map(phase -> phase.id().name()).toList());
        // A scenario without invariants is still checked if it has a baseline: removing the last one is a change.
        if (invariants.values().stream().allMatch(Map::isEmpty)
                && baseline.siblings().isEmpty()) {
            return;
        }
        if (!rebaseline) {
            Map<String, String> problems = baseline.check(invariants);
            phases.replaceAll(phase -> {
                String problem = problems.get(phase.id().name());
                return problem == null ? phase : phase.withStatus(Status.FAILED, problem);
            });
        } else if (abort == null) {
            baseline.write(invariants);
            caveats.add("The invariants were not checked: this run wrote the baseline " + baseline.file + ".");
        }
    }

    /** A diagnostic run has a configuration of its own, so that it is never pooled with or judged against others. */
    List<Benchmark> phases() {
        Map<String, String> config = new TreeMap<>(configuration);
        if (settings.stacks()) {
            config.put("stacks", "sampled");
        }
        return phases.stream()
                .map(phase -> phase.with(phase.id().withConfig(config)))
                .toList();
    }

    List<String> caveats() {
        return List.copyOf(caveats);
    }

    @Nullable
    Throwable cause() {
        return abort == null ? null : abort.getCause();
    }

    private void add(Phase phase, PhaseRecording recording, Timeline timeline) throws PhaseAbortedException {
        for (Map<String, Double> values : List.of(recording.invariants(), recording.counters())) {
            for (Map.Entry<String, Double> value : values.entrySet()) {
                if (!Double.isFinite(value.getValue())) {
                    throw new PhaseAbortedException("'" + value.getKey() + "' is not a finite number", null);
                }
            }
        }
        Map<String, Metric> metrics = GapStatistics.metrics(recording, timeline);
        phases.add(new Benchmark(identity(phase), Status.OK, null, metrics, List.of(), timeline));
        invariants.put(phase.name, recording.invariants());
        recording.configuration().forEach((key, value) -> {
            configuration.putIfAbsent(key, value);
            if (!firstSeen.computeIfAbsent(key, any -> value).equals(value)) {
                configuration.put(key + " in " + phase.name, value);
            }
        });
        if (requireNonNull(metrics.get(PhaseMetrics.P50)).median() < FASTER * timeline.budget()) {
            caveats.add("Frames came faster than the budget of " + Numbers.fixed(1000 * timeline.budget(), 1)
                    + " ms, so missed intervals may be undercounted. Give the scenario the loop's frame rate.");
        }
        if (recording.stacks().isFull()) {
            caveats.add("Stacks were kept for the first " + GapStacks.MOST_GAPS + " stalls of a phase only.");
        }
    }

    private void fail(Phase phase, String reason) {
        phases.add(new Benchmark(identity(phase), Status.FAILED, reason, Map.of(), List.of()));
    }

    private Identity identity(Phase phase) {
        return Identity.withLabels(phase.name, labels, Map.of());
    }
}
