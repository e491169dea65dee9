/**
 * Makes sure that sides differ only in their code. Each side is observed in an untimed run, the rules here check what
 * it used, and the files that it read are made equally fast. A fault that cannot be corrected means no verdict.
 */
@NullMarked
package dev.tare.process.fairness;

import org.jspecify.annotations.NullMarked;
