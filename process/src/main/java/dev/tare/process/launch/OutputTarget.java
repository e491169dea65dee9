package dev.tare.process.launch;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Where an output stream of a process goes. */
public sealed interface OutputTarget {
    OutputTarget NOWHERE = new Discarded();

    /** The null device. */
    record Discarded() implements OutputTarget {}

    /** One of tare's own streams: descriptor 1 or 2. */
    record Inherited(int descriptor) implements OutputTarget {}

    /** A file, emptied first. */
    record ToFile(Path path) implements OutputTarget {}

    /** A pipe. The reader gets each chunk once, and must not keep the buffer. */
    record Pipe(Consumer<ByteBuffer> reader) implements OutputTarget {}
}
