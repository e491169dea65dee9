/** The machine and the checkout that a result describes, for the command line and for code in users' JVMs alike. */
@NullMarked
package dev.tare.core.host;

import org.jspecify.annotations.NullMarked;
