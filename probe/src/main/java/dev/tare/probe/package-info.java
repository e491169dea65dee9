/**
 * Measures the stalls of a user interface's main loop. A {@link dev.tare.probe.Scenario} of {@link
 * dev.tare.probe.Phase}s runs on a {@link dev.tare.probe.FrameSource} or in a {@link dev.tare.probe.WebPage}, and leaves
 * a result for {@code tare compare}. JavaFX, Playwright and JUnit are needed only by the classes named after them.
 */
@NullMarked
package dev.tare.probe;

import org.jspecify.annotations.NullMarked;
