/** Compared files in benchstat's layouts: as the tables of a document, and as CSV. */
@NullMarked
package dev.tare.report.grid;

import org.jspecify.annotations.NullMarked;
