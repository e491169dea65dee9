package dev.tare.fork.protocol;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;

/**
 * Carries requests one way and replies the other. One thread may wait for a message while
 * others send, which Java 17's streams over a channel would not allow.
 */
public record MessageChannel(ByteChannel socket) {
    public synchronized void send(Object message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(0); // room for the length
        try {
            RecordCodec.write(message, out);
        } catch (ReflectiveOperationException e) {
            throw new IOException("cannot encode a message", e);
        }
        ByteBuffer frame = ByteBuffer.wrap(bytes.toByteArray()).putInt(0, bytes.size() - Integer.BYTES);
        while (frame.hasRemaining()) {
            socket.write(frame);
        }
    }

    /** Throws {@link EOFException} once the other end has closed. */
    public <T> T receive(Class<T> type) throws IOException {
        byte[] frame = readFully(ByteBuffer.wrap(readFully(Integer.BYTES)).getInt());
        try {
            return type.cast(requireNonNull(RecordCodec.read(new DataInputStream(new ByteArrayInputStream(frame)))));
        } catch (ReflectiveOperationException e) {
            throw new IOException("cannot decode a message", e);
        }
    }

    private byte[] readFully(int length) throws IOException {
        byte[] bytes = new byte[length];
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
            if (socket.read(buffer) < 0) {
                throw new EOFException();
            }
        }
        return bytes;
    }
}
