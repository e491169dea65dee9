package dev.tare.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.file.Artifacts;
import dev.tare.core.file.OutputFile;
import dev.tare.core.file.ResultWriter;
import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where a measuring command's result goes. */
@HelpSection(HelpSection.Heading.OUTPUT)
final class SaveOptions {
    @Option(names = "--out", paramLabel = "DIR", description = "The folder for results (default: .artifacts/tare).")
    @Nullable
    Path folder;

    @Option(names = "--no-save", description = "Save nothing.")
    boolean noSave;

    @Mixin
    DocumentOptions documents = new DocumentOptions();

    /** Claims names in the folder, or in the default one when it is null. */
    static Artifacts claim(@Nullable Path folder, Instant now, String name) {
        Path actual = requireNonNullElse(folder, Artifacts.DEFAULT_FOLDER);
        try {
            return Artifacts.claim(actual, folder == null, now, name);
        } catch (IOException e) {
            throw new UsageException(
                    "cannot save in " + actual + ": " + OutputFile.describe(e),
                    "choose another folder with --out, or use --no-save");
        }
    }

    static Export resultIn(Artifacts artifacts) throws IOException {
        artifacts.makeFolder();
        return new Export("--out", artifacts.file(Artifacts.RESULT).toString(), ResultWriter::write);
    }
}
