/**
 * Each view turns one aspect of a result into blocks of a document. The pages of published evidence are made from these
 * views, so read {@link dev.tare.report.view.PageVersion} before you change one.
 */
@NullMarked
package dev.tare.report.view;

import org.jspecify.annotations.NullMarked;
