package dev.tare.probe;

import java.time.Duration;
import java.util.Map;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.stage.Window;

/** JavaFX's pulse. It keeps its own pace, which is 60 a second unless the display or a property sets another. */
public final class FxFrames implements FrameSource {
    private final Window shown;

    private FxFrames(Window shown) {
        this.shown = shown;
    }

    /** The window must be on the screen when a phase begins. Its scale and the default font choose the baseline. */
    public static FxFrames of(Window shown) {
        return new FxFrames(shown);
    }

    @Override
    public Subscription subscribe(Receiver receiver, Duration budget) {
        if (Platform.isFxApplicationThread()) {
            throw new IllegalStateException("a scenario waits for the JavaFX thread, so run it on another");
        }
        AnimationTimer timer = new AnimationTimer() {
            @Override
            public void handle(long pulseTime) {
                receiver.frame();
            }
        };
        Platform.runLater(timer::start);
        return () -> Platform.runLater(timer::stop);
    }

    @Override
    public String toolkit() {
        return "javafx";
    }

    @Override
    public Map<String, String> configuration() {
        if (!shown.isShowing()) {
            throw new IllegalStateException("the window is not showing, so nothing would be painted");
        }
        Text sample = new Text(DisplayConfiguration.SAMPLE);
        Font font = sample.getFont();
        Bounds bounds = sample.getLayoutBounds();
        return DisplayConfiguration.of(
                font.getName(), font.getSize(), bounds.getWidth(), bounds.getHeight(), shown.getRenderScaleX());
    }
}
