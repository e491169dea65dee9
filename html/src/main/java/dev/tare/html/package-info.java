/**
 * Results as one self-contained page. The records here arrange a result's figures for the templates in {@code
 * src/main/jte}, which escape every text; {@code charts.js} draws a {@link dev.tare.html.Chart}. The words
 * of verdicts and gates come from {@code dev.tare.report}.
 */
@NullMarked
package dev.tare.html;

import org.jspecify.annotations.NullMarked;
