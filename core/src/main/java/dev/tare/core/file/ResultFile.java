package dev.tare.core.file;

import static dev.tare.core.file.Codec.COUNT;
import static dev.tare.core.file.Codec.FLAG;
import static dev.tare.core.file.Codec.INSTANT;
import static dev.tare.core.file.Codec.INTEGER;
import static dev.tare.core.file.Codec.NUMBER;
import static dev.tare.core.file.Codec.TEXT;
import static dev.tare.core.file.Codec.TEXTS;
import static dev.tare.core.file.Codec.VERBATIM;
import static dev.tare.core.file.Codec.WHOLE;
import static dev.tare.core.file.Codec.asObject;
import static dev.tare.core.file.Codec.object;
import static dev.tare.core.file.Codec.oneOf;
import static dev.tare.core.file.Codec.plain;
import static dev.tare.core.file.Codec.within;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.Caveat;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.Result;
import dev.tare.core.model.Round;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The document that docs/result-format.md describes. What the model works out by itself, such as a median or the status
 * of a gate, is written for other programs and never read.
 */
public final class ResultFile {
    public static final int SCHEMA = 1;

    /** The name of a fact is redacted only if it has a space, as {@code sha256 FILE} has. Other names are fixed. */
    static final Codec<Source> SOURCE = object(fields -> {
        String label = fields.get("label", Source::label, TEXT);
        String format = fields.get("format", Source::format, VERBATIM);
        String replicate = fields.getOr("replicates", Source::replicate, VERBATIM, "samples");
        return new Source(
                label,
                format,
                fields.get("facts", Source::facts, TEXT.byName(TEXT.keeping(key -> !key.contains(" ")))),
                replicate);
    });

    /** A suite's file has these lists at its top, with each item naming its entry. */
    private static final List<String> JOINED = List.of("gates", "claims", "benchmarks", "comparisons");

    private ResultFile() {}

    public static void write(Result result, OutputStream stream) throws IOException {
        Map<String, @Nullable Object> document =
                asObject(codec(result.suite() != null).encoder().apply(result));
        if (result.suite() != null) {
            joinLists(document);
        }
        Json.document(stream, json -> {
            json.field("schema", SCHEMA);
            document.forEach(json::field);
        });
    }

    /** Throws {@link UsageException}, with the place, for whatever is wrong. */
    public static Result read(JsonValue document) {
        if (document.get("schema").number() != SCHEMA) {
            throw new UsageException("it has schema " + document.get("schema").text() + ", which needs a newer tare");
        }
        return codec(document.get("suite").exists()).decoder().apply(document);
    }

    static Codec<Result> codec(boolean ofSuite) {
        return object(ofSuite ? ResultFile::whole : fields -> part(fields, 0));
    }

    /** A lone result, or one entry of a suite, whose first benchmark has this index in the document. */
    private static Result part(Fields<Result> fields, int first) {
        Environment environment = fields.get("environment", Result::environment, EnvironmentFields.ENVIRONMENT);
        Long seed = fields.within("environment")
                .optional(
                        "seed",
                        part -> part.measurement() == null
                                ? null
                                : part.measurement().seed(),
                        WHOLE);
        Rule rule = fields.include(Result::rule, VerdictFields::rule);
        List<Gate> gates = fields.get("gates", Result::gates, VerdictFields.GATE.list());
        List<Claim> claims = fields.unless("claims", Result::claims, VerdictFields.CLAIM.list(), List.of());
        List<Source> sources = fields.unless("sources", Result::sources, SOURCE.list(), List.of());
        List<Benchmark> benchmarks = fields.get(
                "benchmarks",
                Result::benchmarks,
                BenchmarkFields.codec(sources.stream().anyMatch(Source::isJvm)).list());
        List<Comparison> comparisons = fields.get(
                "comparisons",
                Result::comparisons,
                VerdictFields.comparison(benchmarks, first).list());
        List<Caveat> caveats = caveats(fields);
        Bisection bisection = fields.optional("bisect", Result::bisection, VerdictFields.BISECTION);
        Measurement measurement = fields.optional(
                "measurement", Result::measurement, object(inner -> measurement(inner, requireNonNullElse(seed, 0L))));
        return new Result(
                environment,
                rule.limit() != null || gates.isEmpty()
                        ? rule
                        : rule.limitedTo(gates.get(0).limit()),
                measurement,
                sources,
                benchmarks,
                comparisons,
                gates,
                claims,
                bisection,
                caveats,
                null);
    }

    private static List<Caveat> caveats(Fields<Result> fields) {
        List<String> texts = fields.get("caveats", Result::notes, TEXTS);
        List<Caveat.Kind> kinds = fields.unless(
                "caveat_kinds",
                result -> result.caveats().stream().map(Caveat::kind).toList(),
                oneOf(Caveat.Kind.values()).list(),
                List.of());
        return IntStream.range(0, texts.size())
                .mapToObj(i -> new Caveat(i < kinds.size() ? kinds.get(i) : Caveat.Kind.NOTE, texts.get(i)))
                .toList();
    }

    private static Measurement measurement(Fields<Measurement> fields, long seed) {
        double seconds = fields.get("seconds", Measurement::seconds, NUMBER);
        int warmups = fields.getOr("warmups", Measurement::warmups, COUNT, 0);
        List<String> subjects = fields.get("subjects", Measurement::subjects, TEXTS);
        List<RecordedGroup> groups = fields.unless(
                "groups", Measurement::groups, object(ResultFile::group).list(), List.of());
        List<List<Integer>> orders = fields.get(
                "order",
                all -> all.rounds().stream().map(Round::order).toList(),
                within(0, subjects.size() - 1).list().list());
        Set<Integer> settled = new HashSet<>(fields.get(
                "settled",
                all -> IntStream.range(0, orders.size())
                        .filter(round -> all.rounds().get(round).settled())
                        .boxed()
                        .toList(),
                within(0, orders.size() - 1).list()));
        return new Measurement(
                seed,
                warmups,
                subjects,
                groups,
                IntStream.range(0, orders.size())
                        .mapToObj(round -> new Round(orders.get(round), settled.contains(round)))
                        .toList(),
                seconds);
    }

    private static RecordedGroup group(Fields<RecordedGroup> fields) {
        Codec<Map<Integer, Integer>> byRound = plain(json -> {
            Map<Integer, Integer> codes = new TreeMap<>();
            json.map(INTEGER.decoder()).forEach((round, code) -> {
                if (!round.matches("\\d{1,9}")) {
                    throw json.isNot("keyed by rounds");
                }
                codes.put(Integer.valueOf(round), code);
            });
            return codes;
        });
        return new RecordedGroup(
                fields.get("aim", RecordedGroup::aim, oneOf(RecordedGroup.Aim.values())),
                fields.get(
                        "members",
                        RecordedGroup::members,
                        Codec.<RecordedGroup.Member>object(member -> new RecordedGroup.Member(
                                        member.get("subject", RecordedGroup.Member::subject, COUNT),
                                        member.get("benchmarks", RecordedGroup.Member::benchmarks, COUNT.list()),
                                        member.unless("dropped", RecordedGroup.Member::dropped, FLAG, false),
                                        member.unless(
                                                "exit_codes", RecordedGroup.Member::exitCodes, byRound, Map.of())))
                                .list()));
    }

    private static Result whole(Fields<Result> fields) {
        Environment environment = fields.get("environment", Result::environment, EnvironmentFields.ENVIRONMENT);
        Suite suite = fields.get("suite", whole -> requireNonNull(whole.suite()), object(ResultFile::suite));
        return Result.EMPTY
                .withEnvironment(environment)
                .withSources(fields.unless("sources", Result::sources, SOURCE.list(), List.of()))
                .withCaveats(caveats(fields))
                .joining(suite);
    }

    /** The names of entries and of their file are not redacted: they are how the declarations are found again. */
    private static Suite suite(Fields<Suite> fields) {
        Instant ended = fields.get("ended", Suite::ended, INSTANT);
        int status = fields.get("exit_status", Suite::exitStatus, INTEGER);
        Suite.Binding binding = fields.optional("evidence", Suite::binding, object(ResultFile::binding));
        List<Environment> shards =
                fields.unless("shards", Suite::shards, EnvironmentFields.ENVIRONMENT.list(), List.of());
        Codec<List<Suite.Entry>> entries = new Codec<>(
                ResultFile::encodeEntries,
                ResultFile::decodeEntries,
                entry(0).list().rewriter());
        return new Suite(fields.get("entries", Suite::entries, entries), ended, status, binding, shards);
    }

    private static Suite.Binding binding(Fields<Suite.Binding> fields) {
        String file = fields.get("file", Suite.Binding::file, VERBATIM);
        List<String> names = fields.get("names", Suite.Binding::names, VERBATIM.list());
        List<String> against = fields.get("against", Suite.Binding::against, TEXTS);
        List<String> commits = fields.optional("against_commits", Suite.Binding::commits, VERBATIM.list());
        String command = fields.get("command", Suite.Binding::command, VERBATIM);
        return new Suite.Binding(
                file, names, against, commits != null ? commits : FirstReleaseCommandLines.commits(command), command);
    }

    private static Codec<Suite.Entry> entry(int first) {
        return object(fields -> {
            String name = fields.get("name", Suite.Entry::name, VERBATIM);
            String partOf = fields.optional("part_of", Suite.Entry::partOf, VERBATIM);
            int status = fields.get("exit_status", Suite.Entry::exitStatus, INTEGER);
            return new Suite.Entry(
                    name, status, fields.include(Suite.Entry::result, inner -> part(inner, first)), partOf);
        });
    }

    private static List<Object> encodeEntries(List<Suite.Entry> entries) {
        List<Object> encoded = new ArrayList<>();
        int first = 0;
        for (Suite.Entry entry : entries) {
            encoded.add(entry(first).encoder().apply(entry));
            first += entry.result().benchmarks().size();
        }
        return encoded;
    }

    private static void joinLists(Map<String, @Nullable Object> document) {
        for (String list : JOINED) {
            List<Object> joined = new ArrayList<>();
            for (Object entry :
                    (Iterable<?>) requireNonNull(asObject(document.get("suite")).get("entries"))) {
                for (Object item :
                        (Iterable<?>) requireNonNullElse(asObject(entry).remove(list), List.of())) {
                    Map<String, @Nullable Object> named = new LinkedHashMap<>();
                    named.put("entry", asObject(entry).get("name"));
                    named.putAll(asObject(item));
                    joined.add(named);
                }
            }
            if (!joined.isEmpty() || !list.equals("claims")) {
                document.put(list, joined);
            }
        }
    }

    private static List<Suite.Entry> decodeEntries(JsonValue entries) {
        Map<String, Map<String, List<JsonValue>>> lists = new HashMap<>();
        for (JsonValue entry : entries.items()) {
            if (lists.put(
                            entry.get("name").text(),
                            JOINED.stream().collect(toMap(list -> list, list -> new ArrayList<>())))
                    != null) {
                throw entry.get("name").problem("is that of an earlier entry");
            }
        }
        for (String list : JOINED) {
            for (JsonValue item : entries.root().get(list).items()) {
                Map<String, List<JsonValue>> ofEntry =
                        lists.get(item.get("entry").text());
                if (ofEntry == null) {
                    throw item.get("entry").isNot("the name of an entry");
                }
                requireNonNull(ofEntry.get(list)).add(item);
            }
        }
        List<Suite.Entry> decoded = new ArrayList<>();
        int first = 0;
        for (JsonValue json : entries.items()) {
            Suite.Entry entry = entry(first)
                    .decoder()
                    .apply(json.with(requireNonNull(lists.get(json.get("name").text()))));
            decoded.add(entry.with(FirstReleaseCommandLines.withExperiment(entry.result())));
            first += entry.result().benchmarks().size();
        }
        return decoded;
    }
}
