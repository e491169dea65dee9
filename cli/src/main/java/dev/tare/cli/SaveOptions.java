package dev.tare.cli;

import dev.tare.core.experiment.Setting;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where a measuring command's result goes. */
@HelpSection(Setting.Section.OUTPUT)
final class SaveOptions {
    @Option(names = "--out", paramLabel = "DIR", description = "The folder for results (default: .artifacts/tare).")
    @Nullable
    Path folder;

    @Option(names = "--no-save", description = "Save nothing.")
    boolean noSave;

    @Mixin
    DocumentOptions documents = new DocumentOptions();
}
