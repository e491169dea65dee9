/** A chat transcript in Swing and in a web page, and in {@link dev.tare.examples.chat.ChatBench} their scenarios. */
@NullMarked
package dev.tare.examples.chat;

import org.jspecify.annotations.NullMarked;
