package dev.tare.cli;

import dev.tare.core.model.UsageException;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code tare doctor}. */
@Command(name = "doctor", hidden = true)
final class DoctorCommand implements Tare.Subcommand {
    @Override
    public int run(List<String> arguments, Console console) {
        throw new UsageException("tare doctor is not built yet");
    }
}
