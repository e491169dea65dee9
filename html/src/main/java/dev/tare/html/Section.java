package dev.tare.html;

import java.util.Locale;
import java.util.function.Predicate;

/** The sections of the page, in order. */
enum Section {
    VERDICTS("Verdicts", part -> true),
    MATRICES("Matrices", part -> !part.matrices().isEmpty()),
    TIMELINES("UI gaps", part -> !part.timelines().isEmpty()),
    DISTRIBUTIONS("Distributions", part -> !part.distributions().isEmpty()),
    SCALING("Scaling", part -> !part.scaling().isEmpty()),
    ENVIRONMENT("Environment", part -> true),
    CAVEATS("Caveats", part -> !part.caveats().isEmpty());

    final String title;

    @SuppressWarnings("ImmutableEnumChecker") // these lambdas hold no state
    private final Predicate<Part> applies;

    Section(String title, Predicate<Part> applies) {
        this.title = title;
        this.applies = applies;
    }

    boolean has(Part part) {
        return applies.test(part);
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
