package dev.tare.examples.chat;

import dev.tare.probe.Counter;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.util.List;
import java.util.function.Function;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import javax.swing.Timer;

/** A transcript, a spinner under it while the assistant thinks, and a composer. For the event thread only. */
final class ChatWindow {
    static final Counter SCROLLS = Counter.named("geometry callbacks");

    final JFrame frame = new JFrame("Chat");

    private final Function<Message, Component> rows;
    private final JList<Message> transcript = new JList<>();
    private final JLabel thinking = new JLabel("", new Spinner(), SwingConstants.LEADING);
    private final Timer spin = new Timer(16, tick -> thinking.repaint());
    private final JLabel place = new JLabel();
    private final JPanel content = new JPanel(new BorderLayout());
    private final JScrollPane scroller =
            new JScrollPane(content, JScrollPane.VERTICAL_SCROLLBAR_ALWAYS, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
    private List<Message> shown = List.of();

    ChatWindow(Store store, Function<Message, Component> rows) {
        this.rows = rows;
        transcript.setCellRenderer((list, message, index, selected, focused) -> rows.apply(message));
        transcript.setFocusable(false);
        thinking.setBorder(BorderFactory.createEmptyBorder(12, 16, 12, 16));
        content.setBackground(Color.WHITE);
        content.add(transcript, BorderLayout.CENTER);
        content.add(thinking, BorderLayout.SOUTH);
        scroller.getViewport().setPreferredSize(new Dimension(Rows.WIDTH, 720));
        scroller.getVerticalScrollBar().setUnitIncrement(16);
        scroller.getViewport().addChangeListener(moved -> showPosition());
        frame.add(scroller, BorderLayout.CENTER);
        frame.add(composer(store), BorderLayout.SOUTH);
        frame.setResizable(false);
        frame.pack();
        store.subscribe(this::show);
    }

    /** The position is in pixels above the bottom. */
    void scrollUp(double position) {
        JScrollBar bar = scroller.getVerticalScrollBar();
        bar.setValue(bar.getMaximum() - bar.getVisibleAmount() - (int) position);
    }

    void scrollToBottom() {
        frame.validate();
        scrollUp(0);
    }

    double contentHeight() {
        return content.getHeight();
    }

    private void show(Room room) {
        shown = room.shown();
        transcript.setListData(shown.toArray(Message[]::new));
        Room.Activity activity = room.activity();
        thinking.setText("Thinking: " + activity.queued() + " queued, " + activity.workers() + " working, tool at "
                + activity.percent() + "%");
        thinking.setVisible(room.thinking());
        if (room.thinking()) {
            spin.start();
        } else {
            spin.stop();
        }
    }

    /** Asks the rows for their heights, from the first down to the edge of the view. */
    private void showPosition() {
        SCROLLS.increment();
        double left = scroller.getViewport().getViewRect().getMaxY();
        int count = 0;
        while (count < shown.size() && left > 0) {
            left -= rows.apply(shown.get(count++)).getPreferredSize().height;
        }
        place.setText("Message " + count + " of " + shown.size());
    }

    private JPanel composer(Store store) {
        JTextField draft = new JTextField();
        JButton send = new JButton("Send");
        send.addActionListener(pressed -> {
            store.post(draft.getText());
            draft.setText("");
        });
        frame.getRootPane().setDefaultButton(send);
        place.setPreferredSize(new Dimension(0, 20));
        JPanel composer = new JPanel(new BorderLayout(8, 4));
        composer.setBorder(BorderFactory.createEmptyBorder(4, 12, 10, 12));
        composer.add(place, BorderLayout.NORTH);
        composer.add(draft, BorderLayout.CENTER);
        composer.add(send, BorderLayout.EAST);
        return composer;
    }
}
