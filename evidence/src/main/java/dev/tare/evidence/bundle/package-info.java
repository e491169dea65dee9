/** A suite's result as a folder that is bound to a commit: writing one, and checking one that somebody else wrote. */
@NullMarked
package dev.tare.evidence.bundle;

import org.jspecify.annotations.NullMarked;
