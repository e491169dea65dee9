package dev.tare.process.launch;

import java.util.Set;

/** Whether native calls work here. This is separate from {@link Libc}, which must not be loaded where they do not. */
public final class Platform {
    public static final boolean IS_LINUX_64 = System.getProperty("os.name").equals("Linux")
            && Set.of("amd64", "aarch64").contains(System.getProperty("os.arch"));

    private Platform() {}
}
