package dev.tare.cli;

import dev.tare.core.experiment.Setting;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** tare's own Markdown page, for the subcommands that have no table of hyperfine's. */
@HelpSection(Setting.Section.OUTPUT)
final class MarkdownOption {
    @Option(
            names = "--export-markdown",
            paramLabel = "FILE",
            description = "Write the verdicts, figures and conditions as Markdown.")
    @Nullable
    String file;

    List<Export> exports(Export.Format page) {
        return file == null ? List.of() : List.of(new Export("--export-markdown", file, page));
    }
}
