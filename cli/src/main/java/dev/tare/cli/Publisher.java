package dev.tare.cli;

import dev.tare.core.file.Artifacts;
import dev.tare.core.model.Result;
import dev.tare.process.command.Job;
import dev.tare.process.launch.OutputTarget;
import dev.tare.report.TerminalReport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Saves a measured result, writes its exports and shows it. Everything is written before anything is printed. */
final class Publisher {
    private static final int LONGEST_FILE_NAME = 40;

    private final SaveOptions save;
    private final ViewOptions view;
    private final Console console;
    private final TerminalReport.Layout layout;
    private final List<Path> mentioned = new ArrayList<>();

    final List<Export> exports;

    /** Whatever is meant for people keeps out of the way of a document on standard output. */
    final int people;

    /** The exports are those that only this command has. */
    Publisher(SaveOptions save, ViewOptions view, List<Export> own, Console console) {
        this.save = save;
        this.view = view;
        this.console = console;
        layout = view.layout();
        exports = save.documents.and(own, console);
        people = exports.stream().anyMatch(Export::usesStandardOutput) ? Console.ERR : Console.OUT;
    }

    void checkTargets(List<Job> jobs, Set<Path> inputs) {
        Targets targets = new Targets(inputs);
        boolean hookMayMakeFolder =
                jobs.getFirst().setup() != null || jobs.getFirst().prepare() != null;
        jobs.stream().map(Job::output).distinct().forEach(output -> {
            if (output instanceof OutputTarget.ToFile file && hookMayMakeFolder) {
                targets.reserve("--output", file.path());
            } else if (output instanceof OutputTarget.ToFile file) {
                targets.add("--output", file.path());
            }
        });
        targets.add(exports);
    }

    /** Null when nothing is to be saved. */
    @Nullable
    Artifacts claim(String subject, Instant now) {
        // The program says what was measured without giving away its arguments.
        String name = subject.strip().split("\\s", 2)[0].replaceFirst("=.*", "");
        name = name.substring(name.lastIndexOf('/') + 1).replaceAll("[^A-Za-z0-9._-]", "");
        return save.noSave
                ? null
                : SaveOptions.claim(
                        save.folder,
                        now,
                        name.isEmpty() ? "run" : name.substring(0, Math.min(name.length(), LONGEST_FILE_NAME)));
    }

    /** Other files of the run, whose paths are printed before the result's. */
    void mention(List<Path> files) {
        mentioned.addAll(files);
    }

    boolean publish(Result result, @Nullable Artifacts artifacts) throws IOException {
        return publish(result, artifacts, false);
    }

    /** Returns whether every file was written. */
    boolean publish(Result result, @Nullable Artifacts artifacts, boolean withSamples) throws IOException {
        // A shard leaves its host, which alone knows what is private there.
        Result written = result.environment().shard() == null ? result : Sharing.forPage(result, List.of(), console);
        boolean saved = artifacts != null && SaveOptions.resultIn(artifacts).write(written, console);
        boolean exported = Export.writeAll(exports, written, console);
        TerminalReport errors = new TerminalReport(result, console.screen(Console.ERR, view.style));
        if (view.style != Style.NONE && !save.documents.json) {
            TerminalReport report = new TerminalReport(result, console.screen(people, view.style));
            console.stream(people).print((withSamples ? report.samples() + "\n" : "") + report.figures(layout));
        } else if (view.style != Style.NONE) {
            console.err().print(errors.gates());
        }
        console.err().print(errors.failures());
        if (artifacts != null && saved && view.style != Style.NONE) {
            mentioned.forEach(console.stream(people)::println);
            console.stream(people).println(artifacts.file(Artifacts.RESULT));
        }
        return exported && (saved || artifacts == null);
    }
}
