package dev.tare.bench.run;

/** A declaration that cannot be run, in words for its author. */
final class DeclarationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    DeclarationException(String message) {
        super(message);
    }

    /** Names and reasons go into tables, so each is one line of text. */
    static String requireLine(String text, String what) {
        if (text == null || text.isBlank() || text.chars().anyMatch(Character::isISOControl)) {
            throw new DeclarationException(what + " must be one line of text, and not empty");
        }
        return text;
    }
}
