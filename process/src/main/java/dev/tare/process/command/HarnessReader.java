package dev.tare.process.command;

import dev.tare.core.model.Benchmark;
import java.nio.file.Path;
import java.util.List;

/** Reads the results that a command reports about itself. */
public interface HarnessReader {
    /** Called before each run, in the folder where it will run. */
    Results expect(Path folder);

    /** The results of one run. */
    interface Results {
        /** The log is the output, then the error output. Throws {@code UsageException} if no result is usable. */
        List<Benchmark> read(byte[] log, String variant);
    }
}
