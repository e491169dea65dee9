package dev.tare.jvm.profile;

import dev.tare.core.file.OutputFile;
import dev.tare.fork.protocol.ForkReply;
import dev.tare.fork.protocol.ForkRequest;
import dev.tare.jvm.forks.ForkFailure;
import dev.tare.jvm.forks.ForkSession;
import dev.tare.jvm.rounds.JvmContext;
import dev.tare.jvm.rounds.ProfileTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import one.convert.Arguments;
import one.convert.FlameGraph;
import one.convert.Main;

/** Profiles benchmarks in forks of their own, and draws them. */
public final class FlameGraphs {
    private static final double SECONDS = 3;
    private static final int LONGEST_NAME = 80;

    /** Without {@code DebugNonSafepoints}, samples in inlined code would be charged to the nearest safepoint. */
    private static final List<String> FLAGS =
            List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints", "--enable-native-access=ALL-UNNAMED");

    private final JvmContext context;
    private final Function<String, Path> place;
    private final List<Path> written = new ArrayList<>();

    /** The function is given the end of a file's name, and returns the file's path. */
    public FlameGraphs(JvmContext context, Function<String, Path> place) {
        this.context = context;
        this.place = place;
    }

    public List<Path> written() {
        return written;
    }

    /** Writes a graph for each side, and for each later side a graph of its difference from the first. */
    public void draw(List<ProfileTarget> sides) throws IOException {
        ForkReply.ProfileWritten baseline = null;
        for (ProfileTarget profiled : sides) {
            String name = profiled.identity().qualifiedName();
            context.progress().begin("profile of " + name, 0);
            try {
                ForkReply.ProfileWritten samples = sample(profiled);
                write(read(samples, name), "profile", profiled);
                if (baseline != null) {
                    String title =
                            name + " against " + sides.getFirst().identity().variant();
                    FlameGraph difference = read(samples, title);
                    difference.diff(read(baseline, ""));
                    write(difference, "diff", profiled);
                } else if (profiled.equals(sides.getFirst())) {
                    baseline = samples;
                }
                if (samples.isFlightRecording()) {
                    context.note(
                            "async-profiler cannot run here, so the flame graphs are from the flight recorder, which sees only Java frames.");
                }
            } catch (ForkFailure e) {
                context.note(name + " could not be profiled: " + e.reason());
            } finally {
                profiled.session().close();
            }
        }
    }

    private ForkReply.ProfileWritten sample(ProfileTarget profiled) throws ForkFailure {
        ForkSession session = profiled.session();
        session.start(FLAGS);
        session.open(profiled.opening());
        profiled.warmup().run();
        session.ask(new ForkRequest.StartProfile(context.forks().scratchFile()));
        for (int left = profiled.iterations().applyAsInt(SECONDS); left > 0; left--) {
            session.measure(profiled.spec(), left == 1);
        }
        return session.ask(new ForkRequest.StopProfile());
    }

    private static FlameGraph read(ForkReply.ProfileWritten samples, String title) throws IOException {
        Arguments arguments = new Arguments();
        arguments.title = title.replaceAll("[^\\p{L}\\p{N} ./=()#_-]", "_"); // the title goes into the page unescaped
        arguments.output = "html";
        arguments.norm = true;
        return Main.parseFlameGraph(samples.file().toString(), arguments);
    }

    private void write(FlameGraph graph, String kind, ProfileTarget profiled) throws IOException {
        String name = profiled.identity()
                .qualifiedName()
                .replaceAll("[^A-Za-z0-9._=]+", "-")
                .replaceAll("-$", "");
        Path file = place.apply(kind + "-" + (written.size() + 1) + "-"
                + name.substring(Math.max(0, name.length() - LONGEST_NAME)) + ".html");
        OutputFile.replace(file, graph::dump);
        written.add(file);
    }
}
