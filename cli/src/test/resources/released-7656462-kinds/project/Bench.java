import org.openjdk.jmh.annotations.*;

@Warmup(iterations = 1, time = 20, timeUnit = java.util.concurrent.TimeUnit.MILLISECONDS)
@Measurement(iterations = 1, time = 20, timeUnit = java.util.concurrent.TimeUnit.MILLISECONDS)
public class Bench {
    @Benchmark public Object before() { return new byte[4000]; }
    @Benchmark public Object after() { return new byte[8]; }
}
