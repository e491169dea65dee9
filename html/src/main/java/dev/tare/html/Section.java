package dev.tare.html;

import dev.tare.report.view.Figures;

/** The sections of the page, in order. A section that no result has anything for is left out. */
enum Section {
    VERDICTS("Verdicts"),
    MATRICES("Matrices"),
    TIMELINES("UI gaps"),
    DISTRIBUTIONS("Distributions"),
    SCALING("Scaling"),
    ENVIRONMENT("Environment"),
    CAVEATS("Caveats");

    final String title;

    Section(String title) {
        this.title = title;
    }

    String id() {
        return Figures.word(this);
    }
}
