/**
 * Makes sure that sides differ by their code alone. Each is observed in an untimed run; what it used is held against the
 * rules here; and the files that it read are placed alike. What cannot be corrected gets no verdict.
 */
@NullMarked
package dev.tare.process.fairness;

import org.jspecify.annotations.NullMarked;
