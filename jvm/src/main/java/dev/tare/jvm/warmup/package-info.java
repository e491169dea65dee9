/** Decides from a fork's iterations when the fork is warm. Nothing here starts a process. */
@NullMarked
package dev.tare.jvm.warmup;

import org.jspecify.annotations.NullMarked;
