package dev.tare.formats.read;

import dev.tare.core.model.Status;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads JMH's console output: every iteration if the whole log was kept, and otherwise the closing table. */
final class JmhLogReader {
    private static final Map<String, String> MODES =
            Map.of("Throughput", "thrpt", "Average", "avgt", "Sampling", "sample", "Single", "ss");

    /** A score, perhaps with its error, and a unit. The signs are matched loosely, since consoles mangle them. */
    private static final String SCORE = "(\\S{1,3} (?:10\\S+|0)|NaN|[-\\d.,]+)(?: \\S{1,3}\\(99[.,]9%\\) \\S+)? (\\S+)";

    private static final Pattern PRIMARY = Pattern.compile("(?:^| )" + SCORE + "$");
    private static final Pattern SECONDARY = Pattern.compile("(\\S+):\\s+" + SCORE);
    private static final Pattern ITERATION = Pattern.compile("(# Warmup )?Iteration +\\d+:(.*)");
    private static final Pattern PARAMETER = Pattern.compile("(?:^|, )([\\w$]+) = ");

    private final BenchmarkCollector found;
    private final Map<String, BenchmarkCollector.ForkSamples> forks = new HashMap<>();
    private final Map<String, String> parameters = new HashMap<>();
    private String mode = "";
    private String threads = "";
    private String name = "";
    private boolean warmupFork;
    private boolean sawIterations;
    private boolean complete;
    private State state = State.BETWEEN;

    private enum State {
        BETWEEN,
        AWAITING_SCORE,
        AFTER_SCORE,
        AWAITING_EXCEPTION
    }

    JmhLogReader(BenchmarkCollector found) {
        this.found = found;
        found.format(JmhScore.FORMAT, JmhScore.REPLICATES);
    }

    void read(LineCursor text) {
        JmhTable table = null;
        while (text.nextLine()) {
            String line = text.line().strip();
            if (JmhTable.HEADER.matcher(line).lookingAt()) {
                // After a full log, the table only repeats the iterations' results, with shortened names.
                table = sawIterations ? null : new JmhTable(text.line());
                complete = true;
                sawIterations = false;
            } else if (table == null || !table.row(text, found)) {
                logLine(line);
            }
        }
        if (!complete && !name.isEmpty() && state != State.AWAITING_EXCEPTION) {
            if (text.isCutOff()) {
                throw MalformedFileException.atLine(
                        text.number, "the log stops in the middle of a line, as if the file were truncated");
            }
            found.caveat("The log ends before JMH's closing table, so its last benchmark may be incomplete.");
        }
    }

    private void logLine(String line) {
        Matcher iteration = ITERATION.matcher(line);
        if (!name.isEmpty()
                && (line.endsWith("<failure>")
                        || line.startsWith("<forked VM failed")
                        || line.startsWith("<failure: "))) {
            entry().drop(Status.FAILED, line);
            state = line.endsWith("<failure>") ? State.AWAITING_EXCEPTION : State.BETWEEN;
        } else if (iteration.matches()) {
            state = iteration.group(1) != null || warmupFork || name.isEmpty() ? State.BETWEEN : State.AWAITING_SCORE;
            score(iteration.group(2).strip());
        } else if (line.startsWith("# ")) {
            header(line);
        } else {
            score(line);
        }
    }

    private void header(String line) {
        String value = line.substring(line.indexOf(':') + 1).strip();
        switch (line.substring(2, Math.max(2, line.indexOf(':')))) {
            case "VM version" -> JmhScore.describeJvm(value.replaceFirst(".*(, |VM )", ""), value, found);
            case "VM options" -> JmhScore.describeJvm("", value, found);
            case "Benchmark mode" -> mode = MODES.getOrDefault(value.replaceFirst("[ ,].*", ""), value);
            case "Threads" -> threads = value.replaceFirst("\\D.*", "");
            case "Benchmark" -> {
                name = value;
                parameters.clear();
                complete = false;
            }
            case "Parameters" -> parameters(value.replaceFirst("^\\((.*)\\)$", "$1"));
            case "Fork", "Warmup Fork" -> {
                warmupFork = line.startsWith("# Warmup");
                forks.clear();
            }
            default -> {}
        }
    }

    private void parameters(String list) {
        Matcher next = PARAMETER.matcher(list);
        for (boolean more = next.find(); more; ) {
            String key = next.group(1);
            int from = next.end();
            more = next.find();
            parameters.put(key, list.substring(from, more ? next.start() : list.length()));
        }
    }

    /** The benchmark's own output can come between "Iteration 1:" and its score. */
    private void score(String line) {
        if (state == State.AWAITING_EXCEPTION && !line.isEmpty()) {
            entry().drop(Status.FAILED, line);
            state = State.BETWEEN;
        } else if (state == State.AWAITING_SCORE) {

            Matcher score = PRIMARY.matcher(line);
            if (score.find()
                    && JmhScore.isPrimaryUnit(score.group(2))
                    && score.group(2).contains("op")) {
                add("", score.group(1), score.group(2));
                state = State.AFTER_SCORE;
            }
        } else if (state == State.AFTER_SCORE) {
            Matcher score = SECONDARY.matcher(line);
            if (score.matches()) {
                add(score.group(1), score.group(2), score.group(3));
            } else if (line.isEmpty()) {
                state = State.BETWEEN;
            }
        }
    }

    private void add(String label, String score, String unit) {
        sawIterations = true;
        boolean approximate = score.contains(" ");
        if (approximate && label.isEmpty()) {
            entry().drop(Status.UNSUPPORTED, JmhTable.TOO_SMALL);
            return;
        }
        JmhScore meaning = JmhScore.score(label, unit);
        forks.computeIfAbsent(meaning.metric(), metric -> entry().fork(metric, meaning.unit()))
                .add(approximate ? 0 : JmhScore.number(score) * meaning.factor(), 1);
    }

    private BenchmarkCollector.Entry entry() {
        return found.benchmark(JmhScore.identity(name, JmhScore.config(mode, threads), parameters));
    }
}
