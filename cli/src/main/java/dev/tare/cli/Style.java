package dev.tare.cli;

/** The values of {@code --style}. */
enum Style {
    AUTO,
    BASIC,
    FULL,
    NOCOLOR,
    COLOR,
    NONE
}
