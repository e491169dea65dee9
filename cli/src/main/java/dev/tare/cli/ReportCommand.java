package dev.tare.cli;

import dev.tare.core.model.UsageException;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code tare report}. */
@Command(name = "report", hidden = true)
final class ReportCommand implements Tare.Subcommand {
    @Override
    public int run(List<String> arguments, Console console) {
        throw new UsageException("tare report is not built yet");
    }
}
