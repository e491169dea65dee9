package dev.tare.process.observe;

import java.util.List;
import java.util.stream.Stream;

/** The system calls that name a path or an address, with their numbers from Linux's {@code unistd.h} files. */
enum Syscall {
    OPEN(2, -1, 0, false, Access.READ),
    OPENAT(257, 56, 1, true, Access.READ),
    OPENAT2(437, 437, 1, true, Access.READ),
    CREAT(85, -1, 0, false, Access.WRITE),
    TRUNCATE(76, 45, 0, false, Access.WRITE),
    EXECVE(59, 221, 0, false, Access.EXECUTE),
    EXECVEAT(322, 281, 1, true, Access.EXECUTE),
    STAT(4, -1, 0, false, Access.STAT),
    LSTAT(6, -1, 0, false, Access.STAT),
    NEWFSTATAT(262, 79, 1, true, Access.STAT),
    STATX(332, 291, 1, true, Access.STAT),
    ACCESS(21, -1, 0, false, Access.STAT),
    FACCESSAT(269, 48, 1, true, Access.STAT),
    FACCESSAT2(439, 439, 1, true, Access.STAT),
    CHDIR(80, 49, 0, false, Access.STAT),
    RENAME(82, -1, 1, false, Access.REPLACE),
    RENAMEAT(264, 38, 3, true, Access.REPLACE),
    RENAMEAT2(316, 276, 3, true, Access.REPLACE),
    LINK(86, -1, 1, false, Access.REPLACE),
    LINKAT(265, 37, 3, true, Access.REPLACE),
    SYMLINK(88, -1, 1, false, Access.REPLACE),
    SYMLINKAT(266, 36, 2, true, Access.REPLACE),
    UNLINK(87, -1, 0, false, Access.REMOVE),
    UNLINKAT(263, 35, 1, true, Access.REMOVE),
    CONNECT(42, 203, 1, false, Access.CONNECT);

    /** The call's number on this machine's architecture, or a negative number if that lacks the call. */
    final int number;

    /** The index of the path among the arguments. If the call has two paths, this is the one that it creates. */
    final int pathArgument;

    /** Whether the argument before the path is a descriptor of the folder that the path starts from. */
    final boolean takesFolder;

    /** What the call does with the path. For a call that opens a file, its flags decide. */
    final Access access;

    Syscall(int onX86, int onArm, int pathArgument, boolean takesFolder, Access access) {
        this.number = isX86() ? onX86 : onArm;
        this.pathArgument = pathArgument;
        this.takesFolder = takesFolder;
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
}
