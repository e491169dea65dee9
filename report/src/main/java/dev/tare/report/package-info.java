/**
 * Results as terminal text and as Markdown. A report here chooses among the views in {@code view} and {@code grid}, and
 * a writer turns their {@link dev.tare.report.document.Document} into characters.
 */
@NullMarked
package dev.tare.report;

import org.jspecify.annotations.NullMarked;
