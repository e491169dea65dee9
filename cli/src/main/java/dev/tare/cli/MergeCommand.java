package dev.tare.cli;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.file.Artifacts;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import dev.tare.engine.OutputFiles;
import dev.tare.engine.RunOutcome;
import dev.tare.engine.Workspace;
import dev.tare.evidence.shard.Merge;
import dev.tare.evidence.shard.ShardFile;
import dev.tare.evidence.shard.ShardSearch;
import dev.tare.report.MarkdownReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code tare merge}. */
@Command(
        name = "merge",
        footer = {"", "Example:", "  tare merge .artifacts/shards"},
        description = "Join the results of --shard into one, and apply its gates.")
final class MergeCommand implements Cli.Subcommand {
    @Parameters(
            paramLabel = "FILE_OR_FOLDER",
            arity = "1..*",
            description = "The result of every shard, or folders to look for them in.")
    List<Path> inputs = new ArrayList<>();

    @Mixin
    MarkdownOption markdown = new MarkdownOption();

    @Mixin
    SaveOptions save = new SaveOptions();

    @Override
    public int run(List<String> commandLine, Console console) throws IOException {
        if (inputs.contains(Path.of(""))) {
            throw new UsageException("the name of a file is empty");
        }
        Workspace workspace = console.workspace();
        List<ShardFile> shards = ShardSearch.in(
                inputs.stream().map(workspace.folder()::resolve).toList(), note -> console.note(Console.ERR, note));
        List<Export> exports = save.documents.and(markdown.exports(MarkdownReport::write), workspace);
        new OutputFiles(shards.stream().map(ShardFile::path).toList()).add(Export.files(exports, console));
        Environment merging = workspace
                .forSharing(Result.EMPTY.withEnvironment(workspace.environmentOfReading(commandLine)))
                .environment();
        Result result = new Merge(shards).into(merging);
        try (Artifacts artifacts = save.noSave ? null : workspace.claim(save.folder, merging.date(), "merged")) {
            return new Publisher(exports, Experiment.of(ExperimentKind.SUITE), save.documents.json, console)
                    .publish(new RunOutcome(result, true, List.of()), artifacts);
        }
    }
}
