/** Decides what is compared with what, and which shard measures it. Nothing here starts a process. */
@NullMarked
package dev.tare.jvm.plan;

import org.jspecify.annotations.NullMarked;
