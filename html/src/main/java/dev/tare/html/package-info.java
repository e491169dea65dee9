/**
 * Results as one self-contained page. The template {@code block.jte} writes the blocks of a document, and escapes every
 * text. The packages below this one define the graphics, which only the page has.
 */
@NullMarked
package dev.tare.html;

import org.jspecify.annotations.NullMarked;
