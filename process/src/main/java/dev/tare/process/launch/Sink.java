package dev.tare.process.launch;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Where an output stream of a process goes. */
public sealed interface Sink {
    Sink NOWHERE = new Nowhere();

    /** The null device. */
    record Nowhere() implements Sink {}

    /** One of tare's own streams: descriptor 1 or 2. */
    record Own(int descriptor) implements Sink {}

    /** A file, emptied first. */
    record ToFile(Path path) implements Sink {}

    /** A pipe. The reader gets each chunk once, and must not keep the buffer. */
    record Pipe(Consumer<ByteBuffer> reader) implements Sink {}
}
