/**
 * Git revisions as places to run a command in: checked out into a cache, built, and inspected so that no two of them
 * run the same code unnoticed. The user's repository is only ever read.
 */
@NullMarked
package dev.tare.process.revision;

import org.jspecify.annotations.NullMarked;
