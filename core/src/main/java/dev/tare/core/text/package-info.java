/**
 * Numbers and users' text as they appear in tables, the same in every renderer and every locale.
 */
@NullMarked
package dev.tare.core.text;

import org.jspecify.annotations.NullMarked;
