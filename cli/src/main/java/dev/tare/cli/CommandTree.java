package dev.tare.cli;

import picocli.CommandLine.Model.CommandSpec;

/** Every command and option, for the makers of manuals. */
public final class CommandTree {
    private CommandTree() {}

    public static CommandSpec root() {
        return Tare.parser("", named -> {}).getCommandSpec().version(Tare.version());
    }
}
