package dev.tare.cli;

import dev.tare.core.model.UsageException;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code tare jvm}. */
@Command(name = "jvm", hidden = true)
final class JvmCommand implements Tare.Subcommand {
    @Override
    public int run(List<String> arguments, Console console) {
        throw new UsageException("tare jvm is not built yet");
    }
}
