package dev.tare.cli;

import dev.tare.engine.Workspace;
import picocli.CommandLine.Model.CommandSpec;

/** Every command and option, for the makers of manuals. */
public final class CommandTree {
    private CommandTree() {}

    public static CommandSpec root() {
        return Cli.parser("", named -> {}).getCommandSpec().version(Workspace.tareVersion());
    }
}
