package dev.tare.cli;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tare.core.judge.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** The README and every page of docs/, as a reader would follow them. */
@Tag("process")
class ManualTest {
    private static final int COMMAND_NOT_FOUND = 127;
    private static final int NO_DISPLAY = 77;

    @TempDir
    Path folder;

    static List<ManualPage> pages() throws IOException {
        return ManualPage.all();
    }

    static Stream<ManualPage> pagesWithCommands() throws IOException {
        List<String> excused = excused();
        return pages().stream().filter(page -> page.commands().stream().anyMatch(command -> isRun(command, excused)));
    }

    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void commandsRunAndPrintWhatIsShown(ManualPage page) throws Exception {
        ManualProject project = new ManualProject(folder, page);
        List<String> excused = excused();
        for (ManualPage.Command command : page.commands()) {
            if (!isRun(command, excused)) {
                continue;
            }
            String line = limited(command);
            if (line.contains("go test")) {
                needs("go", project.run("go version").status() != COMMAND_NOT_FOUND);
            }
            boolean opensWindow = line.contains("java Inbox.java");
            ManualProject.Ran ran = project.run(
                    opensWindow
                            ? "'" + ManualPage.CHECKOUT + "/scripts/with-display' env CLASSPATH=\"$MANUAL_JARS\" "
                                    + line
                            : line);
            needs("display", !opensWindow || ran.status() != NO_DISPLAY);

            assertThat(ran.status()).as("%s: %s%n%s", page, line, ran.output()).isIn(statuses(line));
            assertThat(OutputShape.missing(command.output(), ran.output()))
                    .as("%s: %s%n%s", page, line, ran.output())
                    .isEmpty();
        }
    }

    @Test
    void everyExcuseIsStillNeeded() throws IOException {
        List<String> lines = pages().stream()
                .flatMap(page -> page.commands().stream())
                .map(ManualPage.Command::line)
                .toList();

        assertThat(excused()).allMatch(start -> lines.stream().anyMatch(line -> line.startsWith(start)));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void javaCompiles(ManualPage page) throws IOException {
        for (String source : page.blocks("java")) {
            ManualProject.compile(
                    Files.writeString(
                            folder.resolve(ManualProject.className(source).orElse("Fragment") + ".java"),
                            ManualProject.className(source).isPresent() ? source : inAClass(source)),
                    folder);
        }
    }

    /** In prose and tables, and in the commands that are not run. */
    @ParameterizedTest
    @MethodSource("pages")
    void optionsExist(ManualPage page) {
        CommandLine tare = Cli.parser("", subcommand -> {});
        Stream.concat(page.spans().stream(), page.commands().stream().map(ManualPage.Command::line))
                .filter(text -> text.matches("(\\./)?tare [a-z].*|--[a-z].*"))
                .forEach(text -> {
                    CommandLine command = tare;
                    if (!text.startsWith("--")) {
                        command = tare.getSubcommands().get(text.split(" ", -1)[1]);
                        assertThat(command)
                                .as("%s: the subcommand of %s", page, text)
                                .isNotNull();
                    }
                    assertThat(optionsOf(command))
                            .as("%s: %s", page, text)
                            .containsAll(Pattern.compile("(?<!\\S)--[a-z][a-z-]*")
                                    .matcher(text.replaceAll("'[^']*'|\"[^\"]*\"| -- .*", ""))
                                    .results()
                                    .map(MatchResult::group)
                                    .toList());
                });
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(ManualPage page) {
        for (String link : page.links()) {
            String[] parts = link.split("#", 2);
            Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
            assertThat(target).as("%s: %s", page, link).exists();
            if (parts.length > 1) {
                assertThat(ManualPage.read(target).anchors())
                        .as("%s: %s", page, link)
                        .contains(parts[1]);
            }
        }
    }

    @Test
    void outputMayDifferInItsFiguresAndVerdictsOnly() {
        String shown = """
                Command  Median  p95
                a        2.1 ms  n/a  ▁█
                'b' is 3.3× faster than 'a' (95% interval 3.1× to 3.5×).
                """;
        String real = shown.replace("2.1 ms  n/a  ▁█", "970 µs  990").replace("3.3× faster than", "the same as");

        assertThat(OutputShape.missing(shown, "building\n" + real)).isEmpty();
        assertThat(OutputShape.missing(shown, real.replace("p95", "p99"))).isNotEmpty();
        assertThat(OutputShape.missing(shown, real.replace("'b'", "'c'"))).isNotEmpty();
    }

    private static String inAClass(String members) {
        return """
                import dev.tare.api.*;
                import dev.tare.bench.*;
                import dev.tare.core.experiment.*;
                import dev.tare.core.model.*;
                import dev.tare.probe.*;
                import java.nio.file.*;
                import java.time.*;
                import java.util.*;
                import java.util.concurrent.atomic.*;
                import org.junit.jupiter.api.Test;

                class Fragment {
                """ + members + "}";
    }

    /** With the least measuring that still prints what the page shows. */
    private static String limited(ManualPage.Command command) {
        String line = command.line();
        return line.matches(".* (--runs|-r|--count|--smoke|--list)\\b.*")
                ? line
                : line.replaceFirst("\\btare (run|bisect) ", line.contains("--parse") ? "$0--runs 1 " : "$0--runs 2 ")
                        .replaceFirst("\\btare jvm ", command.output().isEmpty() ? "$0--smoke " : "$0--count 1 ");
    }

    /** How a gate or a claim comes out is a matter of timing. */
    private static List<Integer> statuses(String line) {
        return line.matches(".*(tare (run|jvm) .*(--fail-if-slower|Sorting)|tare (suite|merge|evidence record)).*")
                ? List.of(ExitStatus.MEASURED, ExitStatus.GATE_FAILED, ExitStatus.GATE_UNDECIDED)
                : line.contains("--fail-if-slower")
                        ? List.of(ExitStatus.GATE_FAILED) // new.txt is 10% slower
                        : List.of(ExitStatus.MEASURED);
    }

    private static Set<String> optionsOf(CommandLine command) {
        return Stream.concat(
                        command.getCommandSpec().optionsMap().keySet().stream(),
                        command.getSubcommands().values().stream().flatMap(one -> optionsOf(one).stream()))
                .collect(toSet());
    }

    private static boolean isRun(ManualPage.Command command, List<String> excused) {
        return excused.stream().noneMatch(command.line()::startsWith);
    }

    private static List<String> excused() throws IOException {
        List<String> lines = Files.readAllLines(ManualProject.RESOURCES.resolve("not-run.txt"));
        assertThat(lines).as("each has a reason").allMatch(line -> line.matches(".*# \\S.*"));
        return lines.stream()
                .map(line -> line.substring(0, line.indexOf("# ")).strip())
                .filter(start -> !start.isEmpty())
                .toList();
    }

    private static void needs(String what, boolean isThere) {
        assumeTrue(isThere || "true".equals(System.getenv("CI")), "there is no " + what);
    }
}
