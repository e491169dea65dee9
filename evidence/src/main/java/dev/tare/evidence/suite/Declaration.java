package dev.tare.evidence.suite;

import static dev.tare.core.experiment.Settings.ALLOW_SHARED;
import static dev.tare.core.experiment.Settings.BUILD;

import dev.tare.core.experiment.Experiment;
import dev.tare.process.command.EnvSetting;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One {@code [benchmark.NAME]} of {@code tare.toml}. Any entry may have a build, even where its tool takes none, so the
 * build and {@code allow-shared} are kept outside the experiment.
 */
public record Declaration(
        String name, Experiment experiment, @Nullable String build, boolean allowShared) {
    /** What its commands get beside the user's environment. */
    public Map<String, String> variables() {
        return EnvSetting.variables(experiment);
    }

    Experiment withBuild(Experiment other) {
        Experiment sharing = other.with(ALLOW_SHARED, allowShared);
        return build == null ? sharing : sharing.with(BUILD, build);
    }
}
