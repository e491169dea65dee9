package dev.tare.examples.chat;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.Icon;

/** An arc that turns once a second, for as long as it is repainted. */
final class Spinner implements Icon {
    private static final int SIZE = 18;

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setStroke(new BasicStroke(2));
        pen.setColor(new Color(0x2f6fdb));
        pen.drawArc(x + 1, y + 1, SIZE - 3, SIZE - 3, (int) (System.currentTimeMillis() % 1000 * -360 / 1000), 270);
        pen.dispose();
    }

    @Override
    public int getIconWidth() {
        return SIZE;
    }

    @Override
    public int getIconHeight() {
        return SIZE;
    }
}
