/** A race between {@link dev.tare.examples.textedit.engine} and three libraries. Start at {@code TextEditMatrix}. */
@NullMarked
package dev.tare.examples.textedit;

import org.jspecify.annotations.NullMarked;
