package dev.tare.formats.read;

import dev.tare.core.file.OutputFile;
import dev.tare.core.file.ResultWriter;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Result;
import dev.tare.core.model.Round;
import dev.tare.core.model.Shard;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * Reads back all that {@link ResultWriter} writes. What the model computes by itself, such as a median or the status
 * of a gate, is computed again and not read. Whatever is wrong with a file is a {@link UsageException} that names it.
 */
public final class ResultReader {
    private static final List<String> LISTS = List.of("benchmarks", "comparisons", "gates", "claims");

    private ResultReader() {}

    public static Result read(Path file) {
        return read(file.toString(), document(file));
    }

    /** The name says where the bytes are from, for messages. */
    public static Result read(String name, byte[] bytes) {
        return read(name, document(name, () -> JsonDocument.read(bytes)));
    }

    /** The file as it stands, with the figures that {@link #read} leaves out. */
    public static JsonNode document(Path file) {
        return document(file.toString(), () -> {
            ResultFiles.checkSize(Files.size(file));
            return JsonDocument.read(Files.readAllBytes(file));
        });
    }

    private interface Parsing {
        JsonNode parse() throws IOException;
    }

    private static JsonNode document(String name, Parsing parsing) {
        try {
            return parsing.parse();
        } catch (IOException e) {
            throw new UsageException("cannot read " + name + ": " + OutputFile.describe(e));
        } catch (MalformedFileException e) {
            throw new UsageException(name + ": " + e.getMessage());
        }
    }

    public static Result read(String name, JsonNode document) {
        if (!isResult(document)) {
            throw new UsageException(
                    name + ": it is not a result of tare",
                    "for another tool's file, make one with: tare compare --json FILE");
        }
        try {
            return of(document);
        } catch (MalformedFileException e) {
            throw new UsageException(name + ": " + e.getMessage());
        }
    }

    static boolean isResult(JsonNode document) {
        return document.has("schema") && document.has("benchmarks");
    }

    static Result of(JsonNode document) {
        if (JsonDocument.number(document.path("schema")) != ResultWriter.SCHEMA) {
            throw new MalformedFileException("it has schema " + document.path("schema") + ", which needs a newer tare");
        }
        JsonField root = JsonField.root(document);
        JsonField suite = root.get("suite");
        if (!suite.exists()) {
            Map<String, List<JsonField>> items = new HashMap<>();
            LISTS.forEach(list -> items.put(list, root.get(list).list(item -> item)));
            return part(root, items, 0);
        }
        return Result.joining(
                new Suite(
                        entries(root),
                        suite.get("ended").instant(),
                        suite.get("exit_status").integer(),
                        suite.get("evidence").ifPresent(ResultReader::binding),
                        suite.get("shards").list(ResultReader::environment)),
                environment(root.get("environment")),
                root.get("sources").list(ResultReader::source),
                root.get("caveats").list(JsonField::text));
    }

    private static List<Suite.Entry> entries(JsonField root) {
        List<JsonField> declared = root.get("suite").get("entries").list(entry -> entry);
        Map<String, Map<String, List<JsonField>>> items = new HashMap<>();
        for (JsonField entry : declared) {
            if (items.put(entry.get("name").text(), new HashMap<>()) != null) {
                throw entry.get("name").problem("is that of an earlier entry");
            }
        }
        for (String list : LISTS) {
            for (JsonField item : root.get(list).list(one -> one)) {
                Map<String, List<JsonField>> ofEntry =
                        items.get(item.get("entry").text());
                if (ofEntry == null) {
                    throw item.get("entry").isNot("the name of an entry");
                }
                ofEntry.computeIfAbsent(list, any -> new ArrayList<>()).add(item);
            }
        }
        List<Suite.Entry> entries = new ArrayList<>();
        int first = 0;
        for (JsonField entry : declared) {
            String name = entry.get("name").text();
            Result part = part(entry, items.getOrDefault(name, Map.of()), first);
            entries.add(new Suite.Entry(
                    name,
                    entry.get("exit_status").integer(),
                    part,
                    entry.get("part_of").ifPresent(JsonField::text)));
            first += part.benchmarks().size();
        }
        return entries;
    }

    /** The document, or one entry of a suite. Its first benchmark has this index in the document. */
    private static Result part(JsonField own, Map<String, List<JsonField>> items, int first) {
        List<Benchmark> benchmarks = items.getOrDefault("benchmarks", List.of()).stream()
                .map(BenchmarkFields::benchmark)
                .toList();
        List<Gate> gates = items.getOrDefault("gates", List.of()).stream()
                .map(VerdictFields::gate)
                .toList();
        return new Result(
                environment(own.get("environment")),
                VerdictFields.rule(own, gates),
                own.get("measurement")
                        .ifPresent(field -> measurement(
                                field, own.get("environment").get("seed").or(0L, JsonField::whole))),
                own.get("sources").list(ResultReader::source),
                benchmarks,
                items.getOrDefault("comparisons", List.of()).stream()
                        .map(field -> VerdictFields.comparison(field, benchmarks, first))
                        .toList(),
                gates,
                items.getOrDefault("claims", List.of()).stream()
                        .map(VerdictFields::claim)
                        .toList(),
                own.get("bisect").ifPresent(VerdictFields::bisection),
                own.get("caveats").list(JsonField::text));
    }

    private static Environment environment(JsonField field) {
        JsonField load = field.get("background_load");
        return new Environment(
                field.get("date").or(Instant.EPOCH, JsonField::instant),
                field.get("tare_version").or("", JsonField::text),
                field.get("command_line").list(JsonField::text),
                field.get("dirty")
                        .ifPresent(dirty -> new Environment.Checkout(
                                field.get("commit").ifPresent(JsonField::text), dirty.isTrue())),
                field.get("os")
                        .ifPresent(os -> new Environment.Machine(
                                os.text(),
                                field.get("kernel").or("", JsonField::text),
                                field.get("architecture").or("", JsonField::text),
                                field.get("cpu").ifPresent(JsonField::text),
                                field.get("cores").or(0, JsonField::integer),
                                field.get("memory_bytes").ifPresent(JsonField::whole))),
                load.exists()
                        ? new Environment.Load(
                                load.get("other_cores").number(),
                                load.get("stolen_cores").number(),
                                load.get("load_average").number())
                        : null,
                field.get("shard").ifPresent(ResultReader::shard));
    }

    private static ShardStamp shard(JsonField field) {
        int count = field.get("count").within(1, Shard.MOST);
        return new ShardStamp(
                new Shard(field.get("index").within(1, count), count),
                field.get("host").ifPresent(JsonField::text),
                field.get("options_sha256").text(),
                field.get("work_sha256").ifPresent(JsonField::text),
                field.get(Source.CHANGES).ifPresent(JsonField::text),
                field.get("untracked_sha256").ifPresent(JsonField::text),
                field.get("entries").list(JsonField::text),
                field.get("smoke").isTrue(),
                field.get("ended").instant(),
                field.get("interrupted").isTrue());
    }

    private static Measurement measurement(JsonField field, long seed) {
        List<String> subjects = field.get("subjects").list(JsonField::text);
        List<List<Integer>> orders =
                field.get("order").list(order -> order.list(subject -> subject.within(0, subjects.size() - 1)));
        Set<Integer> settled = new HashSet<>(field.get("settled").list(round -> round.within(0, orders.size() - 1)));
        return new Measurement(
                seed,
                field.get("warmups").or(0, JsonField::integer),
                subjects,
                IntStream.range(0, orders.size())
                        .mapToObj(round -> new Round(orders.get(round), settled.contains(round)))
                        .toList(),
                field.get("seconds").number());
    }

    private static Source source(JsonField field) {
        return new Source(
                field.get("label").text(),
                field.get("format").text(),
                field.get("facts").map(JsonField::text),
                field.get("replicates").or("samples", JsonField::text));
    }

    private static Suite.Binding binding(JsonField field) {
        return new Suite.Binding(
                field.get("file").text(),
                field.get("names").list(JsonField::text),
                field.get("against").list(JsonField::text),
                field.get("command").text());
    }
}
