package dev.tare.process.launch;

import java.util.Set;

/** Kept apart from {@link Libc}, which must not be loaded where it cannot work. */
public final class Platform {
    public static final boolean IS_LINUX_64 = System.getProperty("os.name").equals("Linux")
            && Set.of("amd64", "aarch64").contains(System.getProperty("os.arch"));

    private Platform() {}
}
