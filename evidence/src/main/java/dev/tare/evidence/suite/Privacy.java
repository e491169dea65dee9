package dev.tare.evidence.suite;

import static java.util.stream.Collectors.joining;

import dev.tare.core.file.Redaction;
import dev.tare.core.file.Rewriter;
import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.process.command.OutputTail;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes out of a result what would tell strangers about the person, machine or secrets behind it. */
public final class Privacy {
    private static final String USER = "<user>";
    private static final String HOST = "<host>";

    /** Names that tell nothing, and that are ordinary words too. */
    private static final Set<String> EVERYONES = Set.of("root", "localhost");

    // Anything shorter would be found by chance, as "on" or "main" is.
    private static final int SHORTEST_NAME = 3;
    private static final int SHORTEST_DECLARED_VALUE = 4;
    private static final int SHORTEST_VALUE = 6;
    private static final int SHORTEST_TYPED_SECRET = 8;

    /**
     * Container images keep their toolchain's version in a variable, and the record needs that. A fourth part would
     * make it an IP address.
     */
    private static final Pattern VERSION = Pattern.compile("\\d{1,4}(\\.\\d{1,4}){1,2}");

    /** A number in {@code --env} is a size or a count, and the name of its benchmark needs it. */
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,12}(\\.\\d{1,12})?");

    /** Letters and digits, but not the start of a hash, which CI systems keep in variables. */
    private static final Pattern LIKE_A_PASSWORD = Pattern.compile("(?s)(?!\\p{XDigit}+$)(?=.*\\p{L})(?=.*\\d).{8,}");

    private static final Pattern MARK = Pattern.compile("[.~]|" + USER + "|" + HOST);

    private final Redaction folders;

    /** The longest first, since one may hold another. */
    private final List<Secret> secrets = new ArrayList<>();

    /** The test is only made for a text that turns up, since it may have to search a repository. */
    private record Secret(String text, String mark, Predicate<String> isPublic) {
        String hideIn(String whole) {
            if (!whole.contains(text)) {
                return whole;
            }
            // One that is long, or made like a password, is no accident even inside a longer word.
            String edge = text.length() >= 3 * SHORTEST_VALUE
                            || LIKE_A_PASSWORD.matcher(text).matches()
                    ? "(?!)"
                    : "[\\p{L}\\p{N}]";
            Matcher found = Pattern.compile("(?<!" + edge + ")" + Pattern.quote(text) + "(?!" + edge + ")")
                    .matcher(whole);
            return found.find() && !isPublic.test(text) ? found.replaceAll(Matcher.quoteReplacement(mark)) : whole;
        }
    }

    /**
     * For the values that commands were given beside the user's environment, as every file must lose them.
     *
     * @param typed the words of the request. A short value that is one of them too is taken for an ordinary word.
     */
    public static Privacy ofGiven(Redaction folders, List<Map<String, String>> given, List<String> typed) {
        Privacy privacy = new Privacy(folders);
        String words = String.join("\0", typed);
        given.forEach(variables -> privacy.addValues(
                variables,
                SHORTEST_DECLARED_VALUE,
                value -> (value.length() < SHORTEST_TYPED_SECRET && words.contains(value))
                        || NUMBER.matcher(value).matches()));
        return privacy;
    }

    /** A suite's words come from its file, so no shell has put a secret into them. */
    public static Privacy ofSuite(
            Redaction folders,
            UserAccount account,
            List<PlannedEntry> steps,
            List<String> published,
            Predicate<String> isCommitted) {
        String declared = Stream.concat(
                        published.stream(),
                        steps.stream()
                                .flatMap(step -> Stream.of(
                                        List.of(step.name()),
                                        step.recorded().commandLine(),
                                        step.build().stream().toList()))
                                .flatMap(List::stream))
                .collect(joining("\0"));
        Privacy privacy = new Privacy(folders);
        steps.forEach(step -> privacy.addValues(
                step.declared().variables(),
                SHORTEST_DECLARED_VALUE,
                value -> declared.contains(value) || NUMBER.matcher(value).matches()));
        return privacy.and(account, value -> declared.contains(value) || isCommitted.test(value));
    }

    private Privacy(Redaction folders) {
        this.folders = folders;
    }

    /** Also hides the user's names, and those values of their environment that the test does not show to be public. */
    public Privacy and(UserAccount account, Predicate<String> isPublic) {
        Map<String, Boolean> known = new HashMap<>();
        account.users().forEach(user -> addName(user, USER));
        account.hosts().forEach(host -> {
            addName(host, HOST);
            addName(host.replaceFirst("\\..*", ""), HOST);
        });
        addValues(account.variables(), SHORTEST_VALUE, value -> known.computeIfAbsent(value, isPublic::test));
        return this;
    }

    public Result apply(Result result) {
        Set<String> commits = new HashSet<>(); // CI systems keep these in variables
        result.parts()
                .forEach(part -> part.sources()
                        .forEach(source -> commits.add(source.facts().get(Source.COMMIT))));
        Map<String, String> done = new HashMap<>();
        return new Rewriter(text -> commits.contains(text) ? text : done.computeIfAbsent(text, this::apply))
                .apply(result);
    }

    /** Whether the recorded text could be what some machine made of the declared one. */
    public static boolean couldBe(String recorded, String declared) {
        StringBuilder pattern = new StringBuilder();
        String[] pieces = MARK.splitWithDelimiters(recorded, -1);
        for (int i = 0; i < pieces.length; i++) {
            String piece = Pattern.quote(pieces[i]);
            pattern.append(i % 2 == 0 ? piece : "(?:" + piece + (pieces[i].length() == 1 ? "|/.+)" : "|\\S+)"));
        }
        return recorded.equals(declared) || declared.matches(pattern.toString());
    }

    /** What a failed command printed is left out whole: nothing can tell what in it is private. */
    public String apply(String text) {
        String shared = folders.apply(OutputTail.removeSuffix(text));
        for (Secret secret : secrets) {
            shared = secret.hideIn(shared);
        }
        return shared;
    }

    private void addName(String name, String mark) {
        if (name.length() >= SHORTEST_NAME && !EVERYONES.contains(name)) {
            add(new Secret(name, mark, any -> false));
        }
    }

    private void addValues(Map<String, String> variables, int shortest, Predicate<String> isPublic) {
        new TreeMap<>(variables).forEach((name, value) -> {
            // A path in a value has been shortened by the time that it is looked for.
            String text = folders.apply(value);
            if (text.length() >= shortest
                    && !text.isBlank()
                    && !VERSION.matcher(text).matches()) {
                add(new Secret(text, "$" + name, isPublic));
            }
        });
    }

    private void add(Secret secret) {
        secrets.add(secret);
        secrets.sort(Comparator.comparingInt(other -> -other.text().length()));
    }
}
