package dev.tare.evidence.suite;

import static dev.tare.evidence.suite.Declaration.AGAINST;
import static dev.tare.evidence.suite.Declaration.ALLOW_SHARED;
import static dev.tare.evidence.suite.Declaration.BUILD;
import static dev.tare.evidence.suite.Declaration.GATE;

import dev.tare.core.model.Rule;
import dev.tare.core.model.Shard;
import dev.tare.core.text.ShellLine;
import dev.tare.process.files.ReferencedFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one run of a suite makes of an entry. Recording and verifying both start from this.
 *
 * @param invocation what its tool is given
 * @param leavesGateOut whether its gate has no baseline, and so stays undecided
 * @param caveats where that falls short of what was declared or asked for
 */
public record Step(Declaration declared, Declaration invocation, boolean leavesGateOut, List<String> caveats) {
    /** Revisions that are given replace those that the entry declares. */
    public static Step measuring(Declaration declared, List<String> against, Tools tools) {
        List<String> caveats = new ArrayList<>();
        Declaration invocation = declared;
        if (!against.isEmpty()
                && (declared.tool().equals(Tools.TIME) || declared.has("reference") || declared.has("baseline"))) {
            caveats.add("It was not compared with " + String.join(" or ", against) + ", since "
                    + (declared.tool().equals(Tools.TIME)
                            ? "tare time compares nothing."
                            : "it has a baseline of its own."));
        } else if (!against.isEmpty()) {
            invocation = declared.with(AGAINST, against);
        }
        boolean leavesGateOut = invocation.has(GATE) && !tools.hasBaseline(invocation.arguments(List.of()));
        if (leavesGateOut) {
            caveats.add("Its gate of " + invocation.values(GATE).getFirst()
                    + " was not applied, since there is no baseline without --against.");
            invocation = invocation.without(GATE);
        }
        return new Step(declared, withoutRevisionsOptions(invocation), leavesGateOut, caveats);
    }

    /** Runs everything once, and judges nothing. */
    public static Step smoke(Declaration declared) {
        Declaration bare = withoutRevisionsOptions(declared.without(
                AGAINST, GATE, "runs", "min-runs", "max-runs", "count", "warmup", "warmups", "max-time", "profile"));
        return new Step(
                declared,
                declared.tool().equals(Tools.JVM) ? bare.withFlag("smoke") : bare.with("runs", List.of("1")),
                false,
                List.of());
    }

    /**
     * The steps that fall to a shard. The entries take turns, but every shard has its part of each {@code jvm} entry.
     * Each of those counts the shards from another one, so that the small ones do not all go to the first.
     */
    public static List<Step> of(Shard shard, List<Step> steps) {
        List<Step> own = new ArrayList<>();
        int nextWhole = 0;
        int nextSplit = (int) steps.stream()
                .filter(step -> !step.declared.tool().equals(Tools.JVM))
                .count();
        for (Step step : steps) {
            if (step.declared.tool().equals(Tools.JVM)) {
                List<String> part = List.of(shard.countedFrom(nextSplit++).toString());
                own.add(new Step(
                        step.declared,
                        step.invocation.with(Declaration.SHARD, part),
                        step.leavesGateOut,
                        step.caveats));
            } else if (shard.countedFrom(nextWhole++).isFirst()) {
                own.add(step);
            }
        }
        return own;
    }

    /** The entry as it is declared. */
    public static Step plain(Declaration declared) {
        return new Step(declared, declared, false, List.of());
    }

    Step noting(List<String> more) {
        return new Step(
                declared,
                invocation,
                leavesGateOut,
                Stream.concat(caveats.stream(), more.stream()).toList());
    }

    /** All that decides what it does. */
    public List<String> words() {
        return Stream.of(
                        List.of(name(), build().orElse("")),
                        declared.arguments(List.of()),
                        invocation.arguments(List.of()))
                .flatMap(List::stream)
                .toList();
    }

    boolean isSplit() {
        return invocation.has(Declaration.SHARD);
    }

    public String name() {
        return declared.name();
    }

    /** What it is held to, even by a gate that its tool is not given. */
    public Rule rule(Tools tools) {
        return tools.rule(
                (leavesGateOut ? invocation.with(GATE, declared.values(GATE)) : invocation).arguments(List.of()));
    }

    /** The shell command that makes what is measured. */
    public Optional<String> build() {
        return declared.values(BUILD).stream()
                .filter(command -> !command.isBlank())
                .findFirst();
    }

    /** When it compares revisions, the tool builds each of them. */
    boolean isBuiltByTool() {
        return invocation.has(AGAINST);
    }

    /** Whether its number of rounds was set beforehand. */
    public boolean mayBeCounted() {
        return declared.tool().equals(Tools.TIME)
                || Stream.of("runs", "max-runs", "count").anyMatch(declared::has);
    }

    /** What is measured, and the data that it is given. */
    ReferencedFiles footprint() {
        List<String> lines = new ArrayList<>(declared.values("reference"));
        List<String> paths = new ArrayList<>(declared.values("input", "expect-output", "classpath", "class-path"));
        switch (declared.tool()) {
            case Tools.RUN -> lines.addAll(declared.operands());
            case Tools.TIME ->
                lines.add(ShellLine.of(Stream.concat(declared.values("bin").stream(), declared.operands().stream())
                        .toList()));
            default -> paths.addAll(declared.operands());
        }
        return ReferencedFiles.of(lines, paths, declared.variables());
    }

    /** What builds and prepares it. */
    ReferencedFiles supportingFootprint() {
        return ReferencedFiles.of(
                declared.values(BUILD, "setup", "prepare", "conclude", "cleanup"), List.of(), declared.variables());
    }

    private static Declaration withoutRevisionsOptions(Declaration invocation) {
        return invocation.has(AGAINST)
                ? invocation
                : invocation.without(BUILD, ALLOW_SHARED, "allow-different", "overlay", "rebuild");
    }
}
