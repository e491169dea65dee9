import dev.tare.probe.*;
import java.time.Duration;
import java.util.concurrent.Executors;

public class Idle {
    public static void main(String[] args) {
        var loop = Executors.newSingleThreadExecutor();
        Scenario.named("idle").phase(Phase.named("wait", Duration.ofMillis(200))).run(FrameSource.of(loop));
        loop.shutdown();
    }
}
