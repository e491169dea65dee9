/**
 * Reads the user's git repository: commits, history, and snapshots that list the files of a commit or of the working
 * tree. Nothing here changes that repository. {@code revision} writes the snapshots into folders and builds them.
 */
@NullMarked
package dev.tare.process.git;

import org.jspecify.annotations.NullMarked;
