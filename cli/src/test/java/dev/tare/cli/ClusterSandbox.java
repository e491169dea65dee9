package dev.tare.cli;

import dev.tare.core.text.ShellLine;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;

/** For examples/cluster: an archive of the tare under test, and names that a shell would act on. */
abstract class ClusterSandbox extends GitSandbox {
    static final Path EXAMPLES = Path.of(System.getProperty("tare.checkout"), "examples", "cluster");
    static final String BRANCH = "a';touch${IFS}$HOME/no;'$(touch${IFS}$HOME/no)";
    static final String ENTRY = "b $(touch $HOME/no); `touch $HOME/no` *";

    @BeforeEach
    void packTare() throws Exception {
        variables.put("BRANCH", BRANCH);
        variables.put("ENTRY", ENTRY);
        succeed("mkdir -p tare-1-any/bin");
        script("tare-1-any/bin/tare", "#!/bin/sh\nexec " + ShellLine.of(command()) + " \"$@\"\n");
        succeed("tar -czf tare.tar.gz tare-1-any");
    }

    void declare(String entries) throws Exception {
        write("repo/tare.toml", entries);
        succeed("cd repo && git add . && git commit -qm declare && git branch \"$BRANCH\"");
    }
}
