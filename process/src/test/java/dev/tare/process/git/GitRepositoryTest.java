package dev.tare.process.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("process")
class GitRepositoryTest {
    @TempDir
    Path folder;

    @BeforeEach
    void commitOneFile() throws IOException {
        Files.writeString(folder.resolve("code.txt"), "a token-in-the-source\n");
        GitCommand git = GitCommand.in(folder);
        git.text("init", "-q");
        git.text("add", ".");
        git.text(
                "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "First", "--no-gpg-sign");
    }

    @Test
    void theHashOfChangesFollowsTrackedFilesAndTheUntrackedOnesThatCount() throws IOException {
        Files.writeString(folder.resolve("run.log"), "output");
        assertThat(hashOfChanges()).isEmpty();

        Files.writeString(folder.resolve("code.txt"), "edited");
        Optional<String> edited = hashOfChanges();
        Files.writeString(folder.resolve("run.log"), "more output");
        assertThat(hashOfChanges()).isPresent().isEqualTo(edited);

        Files.writeString(folder.resolve("input.txt"), "data");
        assertThat(hashOfChanges()).isPresent().isNotEqualTo(edited);
    }

    @Test
    void onlyCommittedTextIsFoundInHead() throws IOException {
        Files.writeString(folder.resolve("code.txt"), "a secret");

        assertThat(GitHistory.spellsOut(folder, "token-in-the-source")).isTrue();
        assertThat(GitHistory.spellsOut(folder, "token.in")).isFalse();
        assertThat(GitHistory.spellsOut(folder, "a secret")).isFalse();
    }

    private Optional<String> hashOfChanges() throws IOException {
        return GitRepository.around(folder).hashOfChanges((root, name) -> !name.endsWith(".log"));
    }
}
