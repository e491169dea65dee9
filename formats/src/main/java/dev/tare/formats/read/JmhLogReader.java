package dev.tare.formats.read;

import dev.tare.formats.read.BenchmarkCollector.Conditions;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads JMH's console output: every iteration where the log has them, and otherwise the summaries. Any line may have a
 * piece of Gradle's progress bar, or of the benchmark's own output, stuck to either end.
 */
final class JmhLogReader {
    static final String SIGNATURE = "# (?:JMH|Benchmark mode: )|" + JmhTable.HEADER + "|" + JmhTable.PLAIN_ROW;

    private static final Map<String, String> MODES =
            Map.of("Throughput", "thrpt", "Average", "avgt", "Sampling", "sample", "Single", "ss");

    /** A score, and perhaps its error. The signs are matched loosely, since consoles mangle them. */
    private static final String SCORE =
            "([^\\w\\s]{1,3} (?:10[^\\w\\s.,]\\S*+|(?<![=:] )0)|NaN|(?<!\\d|\\d[.,])-?\\d++(?:[.,]\\d++)?)"
                    + "(?: \\S{1,3}\\(9[\\d.,]++%\\) (\\S++))*+ ";

    private static final String TIME = "(?:[num]?s(?:ec)?|min|hr|day)";

    /** The first versions gave single shots in a bare unit of time. */
    private static final Pattern PRIMARY = Pattern.compile(SCORE + "(ops/" + TIME + "|" + TIME + "/op|" + TIME + "$)");

    private static final Pattern SECONDARY = Pattern.compile("(\\S+):\\s+" + SCORE + "(\\S+)");
    private static final Pattern ITERATION = Pattern.compile("(Warmup )?Iteration +\\d+(?: \\([^)]*\\))?:");
    private static final Pattern RESULT = Pattern.compile("(?:Run r|R)esult ?(?:\"([^\"]*)\")?:");
    private static final Pattern HEADER = Pattern.compile("# ([A-Z][\\w ]*+):\\s*+(.*)");
    private static final Pattern TABLE = Pattern.compile(JmhTable.HEADER);
    private static final Pattern PARAMETER = Pattern.compile("(?:^|, )([\\w$]+) ?= ?");

    private enum Awaiting {
        NOTHING,
        SCORE,
        SECONDARY_SCORES,
        SUMMARY,
        EXCEPTION
    }

    private final BenchmarkCollector found;
    private final JmhRun run;
    private final Map<String, String> parameters = new HashMap<>();
    private Conditions jvm = Conditions.UNKNOWN;
    private String mode = "";
    private String threads = "";
    private String name = "";
    private int fork;
    private boolean warmupFork;
    private int iterationLine;
    private @Nullable JmhIterations current;
    private JmhTable table = new JmhTable("");
    private Awaiting awaiting = Awaiting.NOTHING;

    /** Whether a benchmark has been announced, and no closing table has come since. */
    private boolean running;

    private JmhLogReader(BenchmarkCollector found) {
        this.found = found;
        run = new JmhRun(found);
    }

    static void read(LineCursor text, BenchmarkCollector found) {
        JmhLogReader reader = new JmhLogReader(found);
        while (text.nextUnclaimed()) {
            reader.line(text);
        }
        reader.run.finish();
        if (reader.running && (reader.current == null || !reader.current.hasFailed())) {
            found.notes.cutShort(text.number);
        }
    }

    private void line(LineCursor text) {
        String line = text.head().strip();
        Matcher iteration = ITERATION.matcher(line);
        Matcher header = HEADER.matcher(line);
        Matcher result = RESULT.matcher(line);
        if (running && (line.contains("<failure") || line.contains("<forked VM failed"))) {
            current().fail(line.contains("<forked") ? "its forked JVM failed" : "JMH reported a failure");
            awaiting = line.contains("<failure>") ? Awaiting.EXCEPTION : Awaiting.NOTHING;
        } else if (line.contains("Iteration ") && iteration.find()) {
            iteration(iteration.group(1) != null || warmupFork, line.substring(iteration.end()), text);
        } else if (line.contains("# ") && header.find()) {
            header(header.group(1), header.group(2));
        } else if (running && result.lookingAt() && (awaiting != Awaiting.SCORE || result.group(1) != null)) {
            result(result.group(1), line.substring(result.end()), text);
        } else if (TABLE.matcher(line).lookingAt()) {
            if (!running) {
                run.finish(); // this table is not about the iterations before the last one
            }
            table = new JmhTable(text.head());
            running = false;
            expect(Awaiting.NOTHING);
        } else if (awaiting != Awaiting.NOTHING) {
            awaited(line, text);
        } else {
            JmhRow row = table.row(text, found.notes);
            if (row != null) {
                run.row(row);
                text.claim();
            }
        }
    }

    private void header(String key, String value) {
        switch (key) {
            case "VM version" -> {
                JmhScore.describeJvm(value.replaceFirst(".*(, |VM )", ""), value, found);
                jvm = new Conditions(value, "");
            }
            case "VM options" -> {
                JmhScore.describeJvm("", value, found);
                jvm = new Conditions(jvm.shown(), value);
            }
            case "Benchmark mode" -> mode = MODES.getOrDefault(value.replaceFirst("[ ,].*", ""), "");
            case "Threads" -> threads = value.replaceFirst("\\D.*", "");
            case "Benchmark", "Running" -> {
                if (!running) {
                    run.finish();
                }
                name = value.replaceFirst("[^\\p{javaJavaIdentifierPart}.].*", "");
                parameters.clear();
                current = null;
                running = true;
                expect(Awaiting.NOTHING);
            }
            case "Parameters" -> parameters(value.replaceFirst("^[({](.*)[)}][^)}]*$", "$1"));
            case "Fork", "Warmup Fork" -> {
                warmupFork = key.startsWith("Warmup");
                fork++;
                expect(Awaiting.NOTHING);
            }
            default -> {}
        }
    }

    private void parameters(String list) {
        Matcher next = PARAMETER.matcher(list);
        boolean spaced = list.contains(" = "); // the first versions wrote no blanks
        String key = null;
        int from = 0;
        while (next.find()) {
            if (next.group().endsWith(" = ") == spaced) {
                if (key != null) {
                    parameters.put(key, list.substring(from, next.start()));
                }
                key = next.group(1);
                from = next.end();
            }
        }
        if (key != null) {
            parameters.put(key, list.substring(from));
        }
    }

    private void iteration(boolean isWarmup, String rest, LineCursor text) {
        if (!running) {
            if (!isWarmup && PRIMARY.matcher(rest).find()) {
                found.notes.unread(text.number, "the header that names the benchmark is missing");
            }
            return;
        }
        if (isWarmup) {
            expect(Awaiting.NOTHING);
            return;
        }
        if (current != null && current.hasSummary()) {
            current = null; // the first versions summarise each fork
        }
        expect(Awaiting.SCORE);
        iterationLine = text.number;
        awaited(rest, text);
    }

    /** The label is the benchmark's name or its method's. Old versions gave none, or a secondary result's. */
    private void result(@Nullable String label, String rest, LineCursor text) {
        expect(Awaiting.NOTHING);
        if (!current().hasSummary() && !warmupFork) {
            if (label == null || name.endsWith(label) || name.startsWith(label)) {
                awaiting = Awaiting.SUMMARY;
                awaited(rest, text);
            } else {
                found.notes.unread(text.number, "the result is not that of the benchmark which the last header names");
            }
        }
    }

    private void awaited(String line, LineCursor text) {
        switch (awaiting) {
            case SCORE, SUMMARY -> primaryScore(line, text);
            case SECONDARY_SCORES -> {
                Matcher score = SECONDARY.matcher(line);
                if (score.matches() && !text.isCutOff()) {
                    current().add(fork, score.group(1), JmhScore.printed(score.group(2)), score.group(4));
                } else if (line.isEmpty()) {
                    awaiting = Awaiting.NOTHING;
                }
            }
            case EXCEPTION -> {
                if (!line.isEmpty()) {
                    String[] parts = line.split(": ", 2);
                    boolean isClass = parts[0].matches("[\\w$.]+(Exception|Error)");
                    current()
                            .fail(found.quoting(
                                    isClass ? parts[0] : "JMH reported a failure",
                                    isClass && parts.length > 1 ? parts[1] : isClass ? "" : line));
                    awaiting = Awaiting.NOTHING;
                }
            }
            case NOTHING -> {}
        }
    }

    private void primaryScore(String line, LineCursor text) {
        // In sample mode, old versions follow an iteration's mean with its percentiles.
        Matcher score = PRIMARY.matcher(line).region(Math.max(0, line.indexOf("mean = ")), line.length());
        if (!score.find()) {
            return;
        }
        String unit = score.group(3);
        boolean isWhole = line.strip().equals(score.group());
        if (!unit.contains("op") && (!mode.equals("ss") || !isWhole || text.isCutOff())) {
            return; // the benchmark's own output, such as "took 5 ms"
        }
        Printed value = JmhScore.printed(score.group(1));
        if (awaiting == Awaiting.SCORE) {
            current().add(fork, "", value, unit);
            awaiting = Awaiting.SECONDARY_SCORES;
        } else {
            double error = score.group(2) == null
                    ? Double.NaN
                    : Printed.of(score.group(2)).value();
            current().summarise(new JmhRow(current().id, "", value, error, unit));
            awaiting = Awaiting.NOTHING;
        }
    }

    private void expect(Awaiting next) {
        if (awaiting == Awaiting.SCORE && next != Awaiting.SCORE) {
            found.notes.unread(iterationLine, "the iteration has no score");
        }
        awaiting = next;
    }

    private JmhIterations current() {
        if (current == null) {
            current = run.start(JmhScore.identity(name, JmhScore.config(mode, threads), parameters), jvm);
        }
        return current;
    }
}
