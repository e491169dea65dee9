package dev.tare.cli;

import dev.tare.core.host.Git;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.evidence.suite.Account;
import dev.tare.evidence.suite.Privacy;
import dev.tare.process.git.GitHistory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Makes a result fit for a page, which is read by others. */
final class Sharing {
    private Sharing() {}

    /** A suite's result is fit as it is. The variables are those that commands were given, where they are known. */
    static Result forPage(Result result, List<Map<String, String>> variables, Console console) throws IOException {
        if (result.suite() != null) {
            return result;
        }
        return new Privacy(
                        new Recorder(console, null).redaction(),
                        Account.here(console.variables()),
                        result.environment().commandLine(),
                        variables,
                        isCommitted(Path.of("").toAbsolutePath()))
                .apply(result);
    }

    /** Of a command that measured nothing. */
    static Environment forPage(Environment environment, Console console) throws IOException {
        Result empty = new Result(
                environment,
                Rule.DEFAULT,
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                null,
                List.of());
        return forPage(empty, List.of(), console).environment();
    }

    static Predicate<String> isCommitted(Path folder) {
        return text -> Git.root(folder).isPresent() && GitHistory.spellsOut(folder, text);
    }
}
