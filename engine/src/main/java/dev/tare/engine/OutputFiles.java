package dev.tare.engine;

import dev.tare.core.file.OutputFile;
import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Checks, before anything runs, that each file can be written and that none would destroy another. */
public final class OutputFiles {
    private final Map<Path, String> uses = new HashMap<>();

    public OutputFiles(Collection<Path> inputs) {
        inputs.forEach(input -> uses.put(identify(input), "an input"));
    }

    /** By the option that names each. */
    public void add(Map<String, Path> files) {
        files.forEach(this::add);
    }

    public void add(String option, Path file) {
        try {
            OutputFile.checkWritable(file);
        } catch (IOException e) {
            throw new UsageException("cannot write " + option + " " + file + ": " + OutputFile.describe(e));
        }
        reserve(option, file);
    }

    /** For a file whose folder may be made later. */
    public void reserve(String option, Path file) {
        String earlier = uses.put(identify(file), "written by " + option);
        if (earlier != null && (Files.isRegularFile(file) || !Files.exists(file))) {
            throw new UsageException(option + " would overwrite " + file + ", which is also " + earlier);
        }
    }

    private static Path identify(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException notYetThere) {
            return file.toAbsolutePath().normalize();
        }
    }
}
