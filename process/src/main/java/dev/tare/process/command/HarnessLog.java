package dev.tare.process.command;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Consumer;

/** One output stream of a harness, kept whole up to a limit. */
final class HarnessLog implements Consumer<ByteBuffer> {
    static final int MOST_MEGABYTES = 256;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private boolean overflowed;

    @Override
    public synchronized void accept(ByteBuffer chunk) {
        overflowed |= kept.size() + chunk.remaining() > MOST_MEGABYTES << 20;
        if (!overflowed) {
            byte[] bytes = new byte[chunk.remaining()];
            chunk.get(bytes);
            kept.writeBytes(bytes);
        }
    }

    /** This stream's bytes followed by the other's. Empty if either stream was too long to keep. */
    synchronized Optional<byte[]> followedBy(HarnessLog other) {
        if (overflowed || other.overflowed) {
            return Optional.empty();
        }
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        both.writeBytes(kept.toByteArray());
        if (kept.size() > 0) {
            both.write('\n');
        }
        both.writeBytes(other.kept.toByteArray());
        return Optional.of(both.toByteArray());
    }
}
