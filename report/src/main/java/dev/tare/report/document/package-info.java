/** What a report says, apart from any format. Texts are stored as they are, and each format's writer escapes them. */
@NullMarked
package dev.tare.report.document;

import org.jspecify.annotations.NullMarked;
