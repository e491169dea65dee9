package dev.tare.formats.read;

import dev.tare.core.file.JsonValue;
import dev.tare.core.file.OutputFile;
import dev.tare.core.file.ResultFile;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.databind.JsonNode;

/** Opens a {@link ResultFile} as people save it. Whatever is wrong with one is a {@link UsageException} that names it. */
public final class ResultReader {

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
        try {
            return ResultFile.read(JsonValue.read(document.traverse(ObjectReadContext.empty())));
        } catch (UsageException e) {
            throw new MalformedFileException(String.valueOf(e.getMessage()));
        }
    }
}
