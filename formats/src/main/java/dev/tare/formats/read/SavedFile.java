package dev.tare.formats.read;

import dev.tare.core.file.OutputFile;
import dev.tare.core.model.Recording;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;

/** What a file holds: a whole result of tare's, with its verdicts, or only another tool's samples. */
public sealed interface SavedFile {
    record Own(Result result) implements SavedFile {}

    record Foreign(Recording recording) implements SavedFile {}

    /** Whatever is wrong with it is a {@link UsageException} that names it. */
    static SavedFile read(Path path) {
        String name = path.toString();
        if (Files.isDirectory(path)) {
            return new Foreign(ResultFiles.read(name, path, false));
        }
        try {
            return read(name, ResultFiles.bytesOf(path));
        } catch (IOException e) {
            throw new UsageException("cannot read " + name + ": " + OutputFile.describe(e));
        } catch (MalformedFileException tooLarge) {
            throw new UsageException(name + ": " + tooLarge.getMessage());
        }
    }

    static SavedFile read(String name, InputStream stream) throws IOException {
        try {
            return read(name, ResultFiles.bytesOf(stream));
        } catch (MalformedFileException tooLarge) {
            throw new UsageException(name + ": " + tooLarge.getMessage());
        }
    }

    private static SavedFile read(String name, byte[] bytes) throws IOException {
        JsonNode document;
        try {
            document = JsonDocument.read(bytes);
        } catch (MalformedFileException notOneDocument) {
            document = null; // the other readers say what is wrong, if anything is
        }
        return document != null && ResultReader.isResult(document)
                ? new Own(ResultReader.read(name, document))
                : new Foreign(ResultFiles.read(name, name, new ByteArrayInputStream(bytes), false));
    }
}
