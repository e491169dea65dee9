package dev.tare.process.revision;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Source;
import dev.tare.process.files.FileHashes;
import dev.tare.process.files.ReferencedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a result says of its sides: their commits, and the hash of each file of code that the commands name. */
public final class CodeHashes {
    private final Map<String, Side> byLabel = new LinkedHashMap<>();
    private final Map<String, Map<String, Path>> named = new HashMap<>();
    private final Map<Path, String> hashes = new HashMap<>();

    /**
     * The side's own files are hashed now, before anything can change them. Tools can be large, so they wait.
     *
     * @param setting words that tell the side from the others of its label
     */
    public CodeHashes add(Side side, String setting, ReferencedFiles footprint) throws IOException {
        byLabel.putIfAbsent(side.label(), side);
        Map<String, Path> files = named.computeIfAbsent(side.label(), any -> new LinkedHashMap<>());
        for (Map.Entry<String, Path> word : footprint.code(side.folder()).entrySet()) {
            Path file = word.getValue();
            if (Files.isRegularFile(file)) {
                files.put(word.getKey() + (side.owns(file) ? setting : ""), file);
                if (side.owns(file)) {
                    hash(file);
                }
            }
        }
        return this;
    }

    /** One for each label. */
    public List<Source> sources() throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Side side : byLabel.values()) {
            Map<String, String> code = new LinkedHashMap<>();
            for (Map.Entry<String, Path> file :
                    requireNonNull(named.get(side.label())).entrySet()) {
                code.put(file.getKey(), hash(file.getValue()));
            }
            sources.add(side.source(code));
        }
        return sources;
    }

    private String hash(Path file) throws IOException {
        String hash = hashes.get(file);
        if (hash == null) {
            hash = FileHashes.hash(file);
            hashes.put(file, hash);
        }
        return hash;
    }
}
