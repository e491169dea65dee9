/**
 * Revisions and the working tree as places to run a command in. Each becomes a snapshot, is laid out in a cache by the
 * same code, and is built there. The user's repository is only ever read. {@code fairness} checks what the sides use.
 */
@NullMarked
package dev.tare.process.revision;

import org.jspecify.annotations.NullMarked;
