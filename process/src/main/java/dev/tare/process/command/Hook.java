package dev.tare.process.command;

/**
 * An untimed command around the timed ones.
 *
 * @param option such as {@code --prepare}, to name it in messages
 */
public record Hook(String option, String line) {}
