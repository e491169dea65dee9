package dev.tare.jvm.forks;

import dev.tare.fork.protocol.ForkReply;

/** A side, and the benchmarks and matrices that were discovered in it. Two instances are never equal. */
public final class SideContents {
    public final JvmSide target;
    public final ForkReply.Discovery discovered;

    public SideContents(JvmSide target, ForkReply.Discovery discovered) {
        this.target = target;
        this.discovered = discovered;
    }

    /** A name as its author wrote it, without the package that tare added to a source file that declares none. */
    public String nameOf(String qualified) {
        String added = discovered.addedPackage();
        return added != null && qualified.startsWith(added + ".") ? qualified.substring(added.length() + 1) : qualified;
    }
}
