/** The requests that tare sends to a fork, the replies to them, and their encoding. */
@NullMarked
package dev.tare.fork.protocol;

import org.jspecify.annotations.NullMarked;
