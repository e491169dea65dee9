package dev.tare.examples.chat;

/** A user's text is literal. The assistant's is HTML, as it would be after Markdown. */
record Message(int id, boolean fromUser, String text) {
    String html() {
        return fromUser
                ? "<p><b>You</b></p><p>" + text.replace("&", "&amp;").replace("<", "&lt;") + "</p>"
                : "<p><b>Assistant</b></p>" + text;
    }
}
