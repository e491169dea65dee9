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

/** Collects what a result records about each side: its commit, and a hash of each file of code that is run. */
public final class CodeHashes {
    private final Map<String, Side> byLabel = new LinkedHashMap<>();
    private final Map<String, Map<String, Path>> named = new HashMap<>();
    private final Map<Path, String> hashes = new HashMap<>();

    /**
     * Hashes the side's own files now, before a run can change them. Outside tools can be large, and are hashed later.
     *
     * @param setting text that tells this side from others with the same label, such as its parameters
     */
    public CodeHashes add(Side side, String setting, ReferencedFiles referenced) throws IOException {
        byLabel.putIfAbsent(side.label(), side);
        Map<String, Path> files = named.computeIfAbsent(side.label(), any -> new LinkedHashMap<>());
        for (Map.Entry<String, Path> word : referenced.code(side.folder()).entrySet()) {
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

    /** One source for each label. */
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
