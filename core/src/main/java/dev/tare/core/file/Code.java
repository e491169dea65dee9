package dev.tare.core.file;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.nio.file.Path;

/** Where tare's own code is. */
public final class Code {
    private Code() {}

    /**
     * The jar or folder that holds a class. Its code source will not do: for a class from the ahead-of-time cache, that
     * is where the jar was when the cache was recorded.
     */
    public static Path of(Class<?> type) {
        String file = "/" + type.getName().replace('.', '/') + ".class";
        String address = requireNonNull(type.getResource(file)).toString();
        return Path.of(URI.create(
                address.startsWith("jar:")
                        ? address.substring("jar:".length(), address.lastIndexOf("!/"))
                        : address.substring(0, address.length() - file.length())));
    }
}
