package dev.tare.examples.chat;

import dev.tare.probe.Counter;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import javax.swing.BorderFactory;
import javax.swing.JEditorPane;

/** The two renderings. They differ only in how often a message is parsed and laid out. */
final class Rows {
    static final int WIDTH = 560;
    static final Counter LAYOUTS = Counter.named("row layouts");

    private Rows() {}

    /** Swing's usual renderer: one component, filled again whenever a row is measured or painted. */
    static Function<Message, Component> naive() {
        JEditorPane stamp = pane();
        return message -> fill(stamp, message);
    }

    /** Each message keeps a component of its own, which nothing else in the room can invalidate. */
    static Function<Message, Component> isolated() {
        Map<Message, Component> rows = new HashMap<>();
        return message -> rows.computeIfAbsent(message, unseen -> fill(pane(), unseen));
    }

    private static JEditorPane pane() {
        JEditorPane pane = new JEditorPane("text/html", "");
        pane.setEditable(false);
        pane.putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, true);
        pane.setBorder(BorderFactory.createEmptyBorder(0, 16, 12, 16));
        return pane;
    }

    private static JEditorPane fill(JEditorPane pane, Message message) {
        LAYOUTS.increment();
        pane.setBackground(message.fromUser() ? new Color(0xeef3fb) : Color.WHITE);
        pane.setText(message.html());
        pane.setPreferredSize(null);
        pane.setSize(WIDTH, Short.MAX_VALUE);
        pane.setPreferredSize(new Dimension(WIDTH, pane.getPreferredSize().height));
        return pane;
    }
}
