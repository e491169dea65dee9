package dev.tare.fork;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/**
 * Messages over a socket. One thread may wait for a message while others send, which Java 17's channel streams rule
 * out.
 */
public final class MessageChannel {
    private final SocketChannel socket;

    public MessageChannel(SocketChannel socket) {
        this.socket = socket;
    }

    public synchronized void send(Message message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(0);
        message.write(out);
        ByteBuffer frame = ByteBuffer.wrap(bytes.toByteArray()).putInt(0, bytes.size() - Integer.BYTES);
        while (frame.hasRemaining()) {
            socket.write(frame);
        }
    }

    /** Throws {@link EOFException} once the other side is gone. */
    public Message receive() throws IOException {
        int length = ByteBuffer.wrap(take(Integer.BYTES)).getInt();
        return Message.read(new DataInputStream(new ByteArrayInputStream(take(length))));
    }

    private byte[] take(int length) throws IOException {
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
