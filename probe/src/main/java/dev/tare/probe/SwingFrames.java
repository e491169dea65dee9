package dev.tare.probe;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.FontMetrics;
import java.time.Duration;
import java.util.Map;
import javax.swing.UIManager;

/** Swing's event thread, which is given an event once in every frame budget. */
public final class SwingFrames implements FrameSource {
    private final Component shown;

    private SwingFrames(Component shown) {
        this.shown = shown;
    }

    /** The component must be on the screen when a phase begins. Its font and scale choose the baseline. */
    public static SwingFrames of(Component shown) {
        return new SwingFrames(shown);
    }

    @Override
    public Subscription subscribe(Receiver receiver, Duration budget) {
        if (EventQueue.isDispatchThread()) {
            throw new IllegalStateException("a scenario waits for the event thread, so run it on another");
        }
        return FramePacer.start(EventQueue::invokeLater, receiver, budget);
    }

    @Override
    public String toolkit() {
        return "swing";
    }

    @Override
    public Map<String, String> configuration() {
        if (!shown.isShowing()) {
            throw new IllegalStateException("the component is not showing, so nothing would be painted");
        }
        Font font = shown.getFont();
        FontMetrics metrics = shown.getFontMetrics(font);
        int width = metrics.stringWidth(DisplayConfiguration.SAMPLE);
        double scale = shown.getGraphicsConfiguration().getDefaultTransform().getScaleX();
        var configuration =
                DisplayConfiguration.of(font.getName(), font.getSize2D(), width, metrics.getHeight(), scale);
        configuration.put("look", UIManager.getLookAndFeel().getID());
        return configuration;
    }
}
