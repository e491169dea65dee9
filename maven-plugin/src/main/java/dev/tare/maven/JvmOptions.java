package dev.tare.maven;

import static dev.tare.core.experiment.Settings.BASELINE;
import static dev.tare.core.experiment.Settings.BENCH;
import static dev.tare.core.experiment.Settings.COUNT;
import static dev.tare.core.experiment.Settings.FAIL_IF_SLOWER;
import static dev.tare.core.experiment.Settings.JVM_ARGS;
import static dev.tare.core.experiment.Settings.MAX_TIME;
import static dev.tare.core.experiment.Settings.PARAM;
import static dev.tare.core.experiment.Settings.PROFILE;
import static dev.tare.core.experiment.Settings.SHARD;
import static dev.tare.core.experiment.Settings.SMOKE;
import static dev.tare.core.experiment.Settings.THRESHOLD;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters that are options of {@code tare jvm}, which checks them. Most are text, as Maven splits lists at commas. */
public abstract class JvmOptions extends AbstractMojo {
    /** Run only the benchmarks in whose name this regular expression is found. */
    @Parameter(property = "tare.bench")
    @Nullable
    String bench;

    /** Values for <code>&#64;Param</code> fields, such as <code>size=10,1000 kind=sorted</code>. */
    @Parameter(property = "tare.params")
    String params = "";

    /** Compare the other methods with this one. */
    @Parameter(property = "tare.baseline")
    @Nullable
    String baseline;

    /** Flags for the JVM under test. */
    @Parameter(property = "tare.jvmArgs")
    @Nullable
    String jvmArgs;

    /** Fail the build unless each benchmark is shown to be slower by no more than this, such as 5%. */
    @Parameter(property = "tare.failIfSlower")
    @Nullable
    String failIfSlower;

    /** The largest change that counts as the same. The default is 2%. */
    @Parameter(property = "tare.threshold")
    @Nullable
    String threshold;

    /** Run exactly this many rounds, instead of until the answer is known. */
    @Parameter(property = "tare.count")
    @Nullable
    String count;

    /** Measure each module for at most this long, such as 90s. */
    @Parameter(property = "tare.maxTime")
    @Nullable
    String maxTime;

    /** Run one share of each module's benchmarks, such as 2/4. */
    @Parameter(property = "tare.shard")
    @Nullable
    String shard;

    /** Run each benchmark once, and record no timing. */
    @Parameter(property = "tare.smoke")
    boolean smoke;

    /** Print the benchmarks' names, and run nothing. */
    @Parameter(property = "tare.list")
    boolean list;

    /** Also write flame graphs. */
    @Parameter(property = "tare.profile")
    boolean profile;

    /** The folder for results. The default is .artifacts/tare in each module. */
    @Parameter(property = "tare.out")
    @Nullable
    String out;

    /** Write the report as one page to this file. */
    @Parameter(property = "tare.exportHtml")
    @Nullable
    String exportHtml;

    /** Write the verdicts, figures and conditions as Markdown to this file. */
    @Parameter(property = "tare.exportMarkdown")
    @Nullable
    String exportMarkdown;

    /** Write JMH's JSON to this file. */
    @Parameter(property = "tare.exportJmh")
    @Nullable
    String exportJmh;

    /** Write Go's benchmark format to this file. */
    @Parameter(property = "tare.exportGo")
    @Nullable
    String exportGo;

    /** Any other arguments for <code>tare jvm</code>, such as <code>--raw</code>. */
    @Parameter(property = "tare.arguments")
    List<String> arguments = List.of();

    JvmOptions() {}

    boolean isGated() {
        return failIfSlower != null || arguments.stream().anyMatch(word -> word.startsWith("--fail-if-slower"));
    }

    /** With what the parameters say added to it. Throws {@link UsageException} for a wrong value. */
    Experiment addTo(Experiment side) {
        Experiment experiment = selecting(side).with(SMOKE, smoke).with(PROFILE, profile);
        experiment = given(experiment, BASELINE, baseline);
        experiment = given(experiment, FAIL_IF_SLOWER, failIfSlower);
        experiment = given(experiment, THRESHOLD, threshold);
        experiment = given(experiment, COUNT, count);
        experiment = given(experiment, MAX_TIME, maxTime);
        experiment = given(experiment, SHARD, shard);
        return params.isBlank()
                ? experiment
                : experiment.with(PARAM, List.of(params.strip().split("\\s+(?=\\p{javaJavaIdentifierPart}+=)", -1)));
    }

    /** With only what decides which benchmarks there are. */
    Experiment selecting(Experiment side) {
        return given(given(side, BENCH, bench), JVM_ARGS, jvmArgs);
    }

    /**
     * What tare is told beside the experiment.
     *
     * @param top where relative paths start
     * @param module what keeps this run's files apart from those of other modules; empty if there are none
     */
    List<String> options(Path top, String module) throws IOException {
        Map<String, @Nullable String> files = new LinkedHashMap<>();
        files.put("--out", out == null ? null : top.resolve(out).resolve(module).toString());
        files.put("--export-html", export(top, exportHtml, module));
        files.put("--export-markdown", export(top, exportMarkdown, module));
        files.put("--export-jmh", export(top, exportJmh, module));
        files.put("--export-go", export(top, exportGo, module));
        files.values().removeIf(Objects::isNull);
        List<String> options = new ArrayList<>(list ? List.of("--list") : List.of());
        files.forEach((option, file) -> options.add(option + "=" + file));
        options.addAll(arguments);
        return options;
    }

    private static Experiment given(Experiment experiment, Setting<?> setting, @Nullable String value) {
        return value == null ? experiment : experiment.withWords(setting, List.of(value));
    }

    /** Its folder is made, since an aggregator has no target/ of its own. */
    private static @Nullable String export(Path top, @Nullable String name, String module) throws IOException {
        if (name == null || name.equals("-")) {
            return name;
        }
        Path file = top.resolve(name);
        Files.createDirectories(file.resolveSibling("."));
        return module.isEmpty() ? file.toString() : file.toString().replaceFirst("(\\.[^./]*)?$", "-" + module + "$1");
    }
}
