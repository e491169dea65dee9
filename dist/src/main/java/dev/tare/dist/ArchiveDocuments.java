package dev.tare.dist;

import dev.tare.cli.CommandTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine.Model.CommandSpec;

/** Writes the archive's man pages, shell completions and licence notices. */
public final class ArchiveDocuments {
    private ArchiveDocuments() {}

    /** The arguments are the archive's folder, with its jars in place, and the folder of licence texts. */
    public static void main(String[] arguments) throws IOException {
        Path app = Path.of(arguments[0]);
        write(app.resolve("THIRD-PARTY-NOTICES"), LicenceNotices.of(app.resolve("lib"), Path.of(arguments[1])));
        share(CommandTree.root(), app.resolve("share"));
    }

    static void share(CommandSpec root, Path share) throws IOException {
        for (CommandSpec command : CommandModel.from(root)) {
            write(share.resolve("man/man1/" + command.qualifiedName("-") + ".1"), ManPage.of(command));
        }
        write(share.resolve("bash-completion/completions/tare"), AutoComplete.bash("tare", root.commandLine()));
        write(share.resolve("zsh/site-functions/_tare"), ZshCompletion.of(root));
        write(share.resolve("fish/vendor_completions.d/tare.fish"), FishCompletion.of(root));
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
