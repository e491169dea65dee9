/** The code under test: the parts of a screen reader that walk a page, prepare speech and talk to other processes. */
@NullMarked
package dev.tare.examples.documents.model;

import org.jspecify.annotations.NullMarked;
