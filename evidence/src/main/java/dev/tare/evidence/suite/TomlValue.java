package dev.tare.evidence.suite;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tare.core.experiment.Setting;
import dev.tare.core.experiment.Settings;
import dev.tare.core.experiment.ValueType;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.ShellLine;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/** One key of {@code tare.toml} and its value, which names its line when it is not what it should be. */
record TomlValue(String file, int line, String key, Object value) {
    /** In the order of the file. */
    static List<TomlValue> in(String file, TomlTable table) {
        return table.entrySet().stream()
                .map(entry -> new TomlValue(
                        file,
                        requireNonNull(table.inputPositionOf(List.of(entry.getKey())))
                                .line(),
                        entry.getKey(),
                        entry.getValue()))
                .sorted(Comparator.comparingInt(TomlValue::line))
                .toList();
    }

    List<TomlValue> table(String example) {
        if (value instanceof TomlTable table) {
            return in(file, table);
        }
        throw problem("'" + key + "' must be a table", "write it as " + example);
    }

    String word() {
        return word(value);
    }

    /** A lone value counts as a list of one. */
    List<String> words() {
        return items(value).stream().map(this::word).toList();
    }

    /** The words of all the setting's occurrences; null for a flag that is off. */
    @Nullable
    List<String> wordsFor(Setting<?> setting) {
        ValueType<?> type = setting.type();
        if (type.isFlag() && value instanceof Boolean on) {
            return on ? List.of() : null;
        }
        if (type.arity() == 0) {
            throw problem("'" + key + "' must be true or false, without quotes", null);
        }
        List<List<String>> occurrences;
        if (value instanceof TomlTable named && type.repeats()) {
            occurrences =
                    in(file, named).stream().map(one -> named(one, setting)).toList();
        } else if (type.arity() == 1) {
            return type.repeats() ? words() : List.of(word());
        } else if (items(value).stream().allMatch(TomlArray.class::isInstance)) {
            occurrences = items(value).stream()
                    .map(item -> items(item).stream().map(this::word).toList())
                    .toList();
        } else {
            occurrences = List.of(words());
        }
        if (occurrences.stream().anyMatch(words -> words.size() != type.arity())) {
            throw problem(
                    "'" + key + "' takes a name and " + (type.arity() == 2 ? "its values" : "two numbers"),
                    "write it as " + key + " = { n = [1, 8] }");
        }
        return occurrences.stream().flatMap(List::stream).toList();
    }

    UsageException problem(String what, @Nullable String hint) {
        return new UsageException(file + " line " + line + ": " + what, hint);
    }

    UsageException unknown(String where, Collection<String> valid) {
        return problem("unknown key '" + key + "'" + where, "did you mean '" + Spelling.nearest(key, valid) + "'?");
    }

    /** One {@code name = values} of a table, spelled as its option reads it. */
    private List<String> named(TomlValue one, Setting<?> setting) {
        return switch (setting.type().arity()) {
            case 1 -> {
                String assignment = one.key + "=" + String.join(",", one.words());
                yield List.of(setting.equals(Settings.ENV) ? ShellLine.of(List.of(assignment)) : assignment);
            }
            case 2 ->
                List.of(
                        one.key,
                        one.value instanceof TomlArray
                                ? one.words().stream()
                                        .map(word -> word.replace("\\", "\\\\").replace(",", "\\,"))
                                        .collect(joining(","))
                                : one.word());
            default -> Stream.concat(Stream.of(one.key), one.words().stream()).toList();
        };
    }

    private static List<Object> items(Object value) {
        return value instanceof TomlArray array ? array.toList() : List.of(value);
    }

    private String word(Object item) {
        return switch (item) {
            case String text when text.indexOf(0) < 0 -> text;
            case Long whole -> whole.toString();
            case Boolean truth -> truth.toString();
            case Double number when Double.isFinite(number) -> Numbers.plain(number);
            case TomlArray _ -> throw problem("'" + key + "' takes one value here, not a list", null);
            default -> throw problem("'" + key + "' needs a number, or text in quotes that has no NUL", null);
        };
    }
}
