package dev.tare.process.observe;

import java.util.List;
import java.util.stream.Stream;

/** The system calls that name a path or an address, with their numbers from Linux's {@code unistd.h} files. */
enum Syscall {
    OPEN(2, -1, 0, Access.READ),
    OPENAT(257, 56, 1, Access.READ),
    OPENAT2(437, 437, 1, Access.READ),
    CREAT(85, -1, 0, Access.WRITE),
    TRUNCATE(76, 45, 0, Access.WRITE),
    EXECVE(59, 221, 0, Access.EXECUTE),
    EXECVEAT(322, 281, 1, Access.EXECUTE),
    STAT(4, -1, 0, Access.STAT),
    LSTAT(6, -1, 0, Access.STAT),
    NEWFSTATAT(262, 79, 1, Access.STAT),
    STATX(332, 291, 1, Access.STAT),
    ACCESS(21, -1, 0, Access.STAT),
    FACCESSAT(269, 48, 1, Access.STAT),
    FACCESSAT2(439, 439, 1, Access.STAT),
    CHDIR(80, 49, 0, Access.STAT),
    RENAME(82, -1, 1, Access.REPLACE),
    RENAMEAT(264, 38, 3, Access.REPLACE),
    RENAMEAT2(316, 276, 3, Access.REPLACE),
    LINK(86, -1, 1, Access.REPLACE),
    LINKAT(265, 37, 3, Access.REPLACE),
    SYMLINK(88, -1, 1, Access.REPLACE),
    SYMLINKAT(266, 36, 2, Access.REPLACE),
    UNLINK(87, -1, 0, Access.REMOVE),
    UNLINKAT(263, 35, 1, Access.REMOVE),
    CONNECT(42, 203, 1, Access.CONNECT);

    /** On this machine's architecture; negative where that lacks the call. */
    final int number;

    /** Which argument is the path. Of a call with two, it is the one that is made. */
    final int pathArgument;

    /** For the calls that open a file, their flags say more. */
    final Access access;

    Syscall(int onX86, int onArm, int pathArgument, Access access) {
        this.number = isX86() ? onX86 : onArm;
        this.pathArgument = pathArgument;
        this.access = access;
    }

    static boolean isX86() {
        return System.getProperty("os.arch").equals("amd64");
    }

    static List<Syscall> available() {
        return Stream.of(values()).filter(call -> call.number >= 0).toList();
    }

    /** The argument that names what a rename takes away; negative for any other call. */
    int removedArgument() {
        return switch (this) {
            case RENAME -> 0;
            case RENAMEAT, RENAMEAT2 -> 1;
            default -> -1;
        };
    }

    /** Whether the argument before the path is the descriptor of the folder that it starts from. */
    boolean takesFolder() {
        return switch (this) {
            case OPENAT,
                    OPENAT2,
                    EXECVEAT,
                    NEWFSTATAT,
                    STATX,
                    FACCESSAT,
                    FACCESSAT2,
                    RENAMEAT,
                    RENAMEAT2,
                    LINKAT,
                    SYMLINKAT,
                    UNLINKAT -> true;
            default -> false;
        };
    }
}
