/**
 * What git and the operating system say about the place where a result is measured.
 */
@NullMarked
package dev.tare.process.host;

import org.jspecify.annotations.NullMarked;
