package dev.tare.core.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RedactionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /home/al/app/bin/x /home/al/data | ./bin/x ~/data
            /home/al/app                     | .
            /home/al/apple                   | ~/apple
            /home/alice/x /home/al.bak       | /home/alice/x /home/al.bak
            /mnt/home/al/x backup/home/al    | /mnt/home/al/x backup/home/al
            -I/home/al/x --in=/home/al       | -I~/x --in=~
            A=/home/al/bin:/home/al          | A=~/bin:~
            file:///home/al/x                | file://~/x
            printf 'a\\n/home/al/x'          | printf 'a\\n~/x'
            see \033[01m\033[K/home/al/b.c   | see \033[01m\033[K~/b.c
            not found in /home/al.           | not found in ~.
            """)
    void replacesWholeFoldersOnly(String text, String redacted) {
        assertThat(new Redaction(List.of("/home/al/app"), List.of("/home/al/")).apply(text))
                .isEqualTo(redacted);
    }

    @Test
    void aHomeAtTheRootRedactsNothing() {
        assertThat(new Redaction(List.of(), List.of("/")).apply("ls / /usr")).isEqualTo("ls / /usr");
    }
}
