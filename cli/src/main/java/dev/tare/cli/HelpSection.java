package dev.tare.cli;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The heading under which {@code --help} lists the options that a class declares. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@interface HelpSection {
    Heading value();

    /** In the order in which they are shown, after the options that have none. */
    enum Heading {
        WHAT("What to run"),
        HOW("How to run and check it"),
        REVISIONS("Revisions and builds"),
        LENGTH("How long to measure"),
        VERDICTS("Verdicts and gates"),
        OUTPUT("Output");

        final String text;

        Heading(String text) {
            this.text = text;
        }
    }
}
