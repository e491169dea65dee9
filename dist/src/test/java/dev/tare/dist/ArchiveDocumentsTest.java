package dev.tare.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tare.cli.CommandTree;
import dev.tare.process.command.ProgramLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Model.CommandSpec;

/** Manuals and completions, as the real programs read them. */
@Timeout(300)
@Tag("process")
class ArchiveDocumentsTest {
    @TempDir
    static Path share;

    @BeforeAll
    static void write() throws Exception {
        ArchiveDocuments.share(CommandTree.root(), share);
    }

    @Test
    void everyOptionIsOnItsCommandsPage() throws Exception {
        for (CommandSpec command : CommandModel.from(CommandTree.root())) {
            String page = "man/man1/" + command.qualifiedName("-") + ".1";
            String shown =
                    run("mandoc", "-Tascii", "-Owidth=1000", "-Werror", page).replaceAll(".\b", "");
            for (var option : CommandModel.options(command)) {
                assertThat(shown).contains(option.names());
            }
            assertThat(shown).doesNotContain("%%", "%n", "${");
        }
    }

    @Test
    void bashCompletes() throws Exception {
        assertThat(run("bash", "-c", """
                compopt() { :; } # which works only at a prompt
                source bash-completion/completions/tare
                COMP_LINE='tare evidence record --aga' COMP_WORDS=(tare evidence record --aga) COMP_CWORD=3
                _complete_tare
                echo "${COMPREPLY[@]}"
                """)).isEqualToIgnoringWhitespace("--against");
    }

    @Test
    void fishCompletes() throws Exception {
        assertThat(run("fish", "--no-config", "-c", """
                source fish/vendor_completions.d/tare.fish
                for line in 'tare evidence ver' 'tare run time --warm' 'tare run --style no'
                    complete -C $line | cut -f1
                end
                """).lines())
                .containsExactly("verify", "--warmup", "--warmups", "nocolor", "none");
    }

    @Test
    void zshCompletes() throws Exception {
        // Completion needs a terminal. The completed line is then turned into a command that prints it.
        assertThat(run("zsh", "-f", "-c", """
                zmodload zsh/zpty
                zpty shell zsh -fi
                zpty -w shell 'fpath=($PWD/zsh/site-functions $fpath); autoload compinit; compinit -u -D; bindkey -e'
                for line in 'tare evidence ver' 'tare run --warm' 'tare jvm --smok' 'tare run --style noc'; do
                  zpty -w shell "$line"$'\\t\\C-a'"echo >>completed "
                done
                zpty -w shell exit
                zpty -r shell >/dev/null
                cat completed
                """).lines())
                .containsExactly(
                        "tare evidence verify", "tare run --warmup", "tare jvm --smoke", "tare run --style nocolor");
    }

    @Test
    void aLibraryWithoutALicenceFailsTheBuild(@TempDir Path lib, @TempDir Path supplements) throws Exception {
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(lib.resolve("new-thing-1.0.jar")))) {
            jar.putNextEntry(new ZipEntry("Notice.class"));
        }
        assertThatThrownBy(() -> LicenceNotices.of(lib, supplements)).hasMessageContaining("new-thing.txt");
        Files.writeString(supplements.resolve("new-thing.txt"), "Do as you like.");
        assertThat(LicenceNotices.of(lib, supplements)).contains("lib/new-thing-1.0.jar", "Do as you like.");
    }

    /** A test whose program is missing is skipped, except under CI=true. */
    private static String run(String... command) throws Exception {
        assumeTrue(ProgramLookup.find(command[0], Map.of(), share).isPresent() || "true".equals(System.getenv("CI")));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(share.toFile()).redirectErrorStream(true);
        builder.environment().put("HOME", share.toString());
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
