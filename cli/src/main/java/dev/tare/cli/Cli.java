package dev.tare.cli;

import dev.tare.core.experiment.Settings.Style;
import dev.tare.core.file.OutputFile;
import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.ShellLine;
import dev.tare.engine.Workspace;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Reads a command line, runs the subcommand, and turns whatever goes wrong into a message and a status. */
@Command(
        name = "tare",
        description = "Did this change make it faster, and can I prove it?",
        footer = {"", "Try: tare run 'gzip -1 -c README.md' 'gzip -9 -c README.md'"})
final class Cli {
    private static final List<String> SUBCOMMANDS =
            List.of("run", "time", "compare", "jvm", "bisect", "suite", "merge", "evidence", "report", "doctor");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show tare's version.")
    boolean version;

    private Cli() {}

    /** A subcommand, with its options filled in. */
    interface Subcommand {
        /** Called before the options are read, which takes long enough to get something else done. */
        default void anticipate() {}
        /** Returns the exit status. The command line is for the record. */
        int run(List<String> commandLine, Console console) throws IOException;
    }

    static int execute(List<String> arguments, Console console) {
        try {
            return dispatch(arguments, console);
        } catch (CommandLine.ParameterException e) {
            console.error(String.valueOf(e.getMessage()), hint(e, arguments));
            return ExitStatus.USAGE;
        } catch (UsageException e) {
            console.error(String.valueOf(e.getMessage()), e.hint());
            return ExitStatus.USAGE;
        } catch (IOException e) {
            console.error(OutputFile.describe(e), null);
            return ExitStatus.FAILED;
        } catch (RuntimeException | OutOfMemoryError | LinkageError e) {
            console.error("tare itself failed: " + e, "please report this, with the trace that TARE_TRACE=1 prints");
            if (!console.variable("TARE_TRACE").isEmpty()) {
                e.printStackTrace(console.err());
            }
            return ExitStatus.FAILED;
        }
    }

    private static String hint(CommandLine.ParameterException e, List<String> arguments) {
        if (isJmhOption(e)) {
            return "tare chooses forks and iterations itself; --count and --max-time set limits";
        }
        List<String> similar =
                e instanceof CommandLine.UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        String help = "see '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
        // picocli finds a subcommand that is somewhat like nearly any word, so only one that begins alike counts as a
        // slip.
        boolean lacksSubcommand = e.getCommandLine().getParent() == null
                && SUBCOMMANDS.stream().noneMatch(arguments::contains)
                && arguments.stream().anyMatch(word -> !word.startsWith("-"))
                && (arguments.getFirst().matches(".*[ /.].*")
                        || SUBCOMMANDS.stream().noneMatch(name -> name.regionMatches(0, arguments.getFirst(), 0, 2)));
        if (lacksSubcommand) {
            return "to compare commands, write: tare run " + ShellLine.of(arguments);
        }
        return similar.isEmpty() ? help : "did you mean " + String.join(" or ", similar) + "? Otherwise " + help;
    }

    private static boolean isJmhOption(CommandLine.ParameterException e) {
        return e instanceof CommandLine.UnmatchedArgumentException unmatched
                && e.getCommandLine().getCommandName().equals("jvm")
                && !Collections.disjoint(unmatched.getUnmatched(), List.of("-f", "-i", "-r", "-w", "-wi", "-wf"));
    }

    private static int dispatch(List<String> arguments, Console console) throws IOException {
        for (String argument : arguments) {
            if (argument.indexOf('\ufffd') >= 0) {
                throw new UsageException(
                        "an argument is not valid UTF-8: " + argument, "put the command in a script, and measure that");
            }
        }
        CommandLine parser = parser(arguments.isEmpty() ? "" : arguments.getFirst(), Subcommand::anticipate);
        CommandLine chosen = parser.parseArgs(arguments.toArray(String[]::new))
                .asCommandLineList()
                .getLast();
        if (chosen.isVersionHelpRequested()) {
            console.out().println("tare " + Workspace.tareVersion());
            return ExitStatus.MEASURED;
        }
        if (!chosen.isUsageHelpRequested() && chosen.<Object>getCommand() instanceof Subcommand subcommand) {
            return subcommand.run(
                    Stream.concat(Stream.of("tare"), arguments.stream()).toList(), console);
        }
        int descriptor = chosen.isUsageHelpRequested() ? Console.OUT : Console.ERR;
        console.stream(descriptor).print(HelpPage.of(chosen, console.screen(descriptor, Style.AUTO)));
        return chosen.isUsageHelpRequested() ? ExitStatus.MEASURED : ExitStatus.USAGE;
    }

    /**
     * Loading a subcommand and reading its options takes start-up time, so the others are left out once one is named.
     *
     * @param named gets that one before its options are read
     */
    static CommandLine parser(String first, Consumer<Subcommand> named) {
        Map<String, Object> subcommands = new LinkedHashMap<>();
        for (String name : SUBCOMMANDS.contains(first) ? List.of(first) : SUBCOMMANDS) {
            subcommands.put(name, subcommand(name));
        }
        if (subcommands.get(first) instanceof Subcommand subcommand) {
            named.accept(subcommand);
        }
        CommandLine parser = new CommandLine(new Cli());
        subcommands.forEach(parser::addSubcommand);
        return parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setAllowOptionsAsOptionParameters(true)
                .setAllowSubcommandsAsOptionParameters(true)
                .setPosixClusteredShortOptionsAllowed(!first.equals("compare"))
                .setStopAtPositional(first.equals("time"));
    }

    private static Object subcommand(String name) {
        return switch (name) {
            case "run" -> new RunCommand();
            case "time" -> new TimeCommand();
            case "compare" -> new CompareCommand();
            case "jvm" -> new JvmCommand();
            case "bisect" -> new BisectCommand();
            case "suite" -> new SuiteCommand();
            case "merge" -> new MergeCommand();
            case "evidence" -> new EvidenceCommand();
            case "report" -> new ReportCommand();
            case "doctor" -> new DoctorCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }
}
