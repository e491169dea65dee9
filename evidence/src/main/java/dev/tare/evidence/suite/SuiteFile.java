package dev.tare.evidence.suite;

import dev.tare.core.file.OutputFile;
import dev.tare.core.model.UsageException;
import dev.tare.formats.read.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;

/**
 * What a {@code tare.toml} declares.
 *
 * @param versions by name, shell commands that print the version of a tool or a competitor
 */
public record SuiteFile(List<Declaration> entries, Map<String, String> versions) {
    public static final String NAME = "tare.toml";

    private static final String EXAMPLE = "[benchmark.startup] and, on the next line, commands = [\"./app --version\"]";
    private static final int LARGEST = 1 << 20;

    /** The nearest one at or above this absolute folder, within its repository. */
    public static Path find(Path folder) {
        for (Path above = folder; above != null; above = above.getParent()) {
            if (Files.exists(above.resolve(NAME))) {
                return above.resolve(NAME);
            }
            if (Files.exists(above.resolve(".git"))) {
                break;
            }
        }
        throw new UsageException(
                "there is no " + NAME + " in this folder or above it", "write one that has " + EXAMPLE);
    }

    public static SuiteFile read(Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            return parse(stream.readNBytes(LARGEST + 1));
        } catch (IOException e) {
            throw new UsageException("cannot read " + file + ": " + OutputFile.describe(e));
        }
    }

    /** Whatever is wrong, in any entry, is a {@link UsageException} that gives its line. */
    public static SuiteFile parse(byte[] bytes) throws IOException {
        List<TomlValue> benchmarks = List.of();
        String build = null;
        Map<String, String> versions = new LinkedHashMap<>();
        for (TomlValue setting : TomlValue.in(NAME, toml(bytes))) {
            switch (setting.key()) {
                case "benchmark" -> benchmarks = setting.table(EXAMPLE);
                case "build" -> build = setting.word();
                case "versions" ->
                    setting.table("[versions] and, on the next line, cc = \"cc --version\"")
                            .forEach(one -> versions.put(one.key(), one.word()));
                default ->
                    throw setting.unknown(" outside any [benchmark.NAME]", List.of("benchmark", "build", "versions"));
            }
        }
        if (benchmarks.isEmpty()) {
            throw new UsageException(NAME + " declares no benchmark", "add " + EXAMPLE);
        }
        List<Declaration> entries = new ArrayList<>();
        for (TomlValue benchmark : benchmarks) {
            entries.add(new EntryReader(benchmark, benchmark.table(EXAMPLE)).read(build));
        }
        return new SuiteFile(entries, versions);
    }

    /** In the order of the file; all of them when none is named. */
    public List<Declaration> select(List<String> names) {
        List<String> declared = entries.stream().map(Declaration::name).toList();
        for (String name : names) {
            if (!declared.contains(name)) {
                throw new UsageException(
                        NAME + " declares no benchmark '" + name + "'",
                        "did you mean '" + Spelling.nearest(name, declared) + "'? 'tare suite --list' shows them all");
            }
        }
        return entries.stream()
                .filter(entry -> names.isEmpty() || names.contains(entry.name()))
                .toList();
    }

    private static TomlParseResult toml(byte[] bytes) throws IOException {
        if (bytes.length > LARGEST) {
            throw new UsageException(NAME + " is larger than the limit of 1 MiB");
        }
        String text = SavedText.of(bytes);
        int undecoded = text.replace('\0', '\ufffd').indexOf('\ufffd');
        if (undecoded >= 0) {
            throw new UsageException(
                    NAME + " line " + text.substring(0, undecoded + 1).lines().count() + ": it is not UTF-8",
                    "save it as UTF-8");
        }
        TomlParseResult toml = Toml.parse(text);
        if (toml.hasErrors()) {
            TomlParseError first = toml.errors().getFirst();
            throw new UsageException(
                    NAME + " line " + first.position().line() + ", column "
                            + first.position().column() + ": " + first.getMessage(),
                    "it must be TOML, in which text such as \"5%\" or \"30s\" stands in straight quotes, and a backslash is itself only within '...'");
        }
        return toml;
    }
}
