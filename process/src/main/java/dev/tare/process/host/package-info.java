/**
 * How busy and how steady this machine is: the load beside a measurement, and the findings of the doctor.
 */
@NullMarked
package dev.tare.process.host;

import org.jspecify.annotations.NullMarked;
