/**
 * The Maven plugin. It tells {@code tare jvm} what only Maven knows (modules, class paths, JDKs and how to build a
 * revision) and runs it as a process of its own, since Maven may be on a Java that cannot load it.
 */
@NullMarked
package dev.tare.maven;

import org.jspecify.annotations.NullMarked;
