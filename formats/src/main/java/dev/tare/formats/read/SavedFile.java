package dev.tare.formats.read;

import dev.tare.core.file.OutputFile;
import dev.tare.core.model.Recording;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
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
        try (InputStream stream = Files.newInputStream(path)) {
            return read(name, stream, Files.size(path));
        } catch (IOException e) {
            throw new UsageException("cannot read " + name + ": " + OutputFile.describe(e));
        }
    }

    static SavedFile read(String name, InputStream stream) throws IOException {
        return read(name, stream, 0);
    }

    /** The stream is read once, so it may be a pipe, whose known size is 0. */
    private static SavedFile read(String name, InputStream stream, long knownSize) throws IOException {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        try {
            byte[] chunk = new byte[1 << 16];
            for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
                ResultFiles.checkSize(Math.max(knownSize, (long) content.size() + count));
                content.write(chunk, 0, count);
            }
        } catch (MalformedFileException tooLarge) {
            throw new UsageException(name + ": " + tooLarge.getMessage());
        }
        byte[] bytes = content.toByteArray();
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
