/** Starting JVMs under test and talking to them. A {@link dev.tare.jvm.forks.PreparedSide} starts forks, and a {@link
 * dev.tare.jvm.forks.ForkSession} runs iterations in them. */
@NullMarked
package dev.tare.jvm.forks;

import org.jspecify.annotations.NullMarked;
