package dev.tare.jvm.profile;

import dev.tare.core.file.OutputFile;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import dev.tare.fork.Message.Kind;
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

    /** Without the first, samples in inlined code would be blamed on the nearest safepoint. */
    private static final List<String> FLAGS =
            List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints", "--enable-native-access=ALL-UNNAMED");

    private final JvmContext context;
    private final Function<String, Path> place;
    private final List<Path> written = new ArrayList<>();

    /** The place gives the path for the end of a file's name. */
    public FlameGraphs(JvmContext context, Function<String, Path> place) {
        this.context = context;
        this.place = place;
    }

    public List<Path> written() {
        return written;
    }

    /** One graph for each side, and for each but the first one of its difference from the first. */
    public void draw(List<ProfileTarget> sides) throws IOException {
        String baseline = null;
        for (ProfileTarget profiled : sides) {
            context.progress().begin("profile of " + profiled.identity().qualifiedName(), 0);
            try {
                String samples = sample(profiled);
                write(read(samples, profiled.identity().qualifiedName()), "profile", profiled);
                if (baseline != null) {
                    FlameGraph difference = read(
                            samples,
                            profiled.identity().qualifiedName() + " against "
                                    + sides.getFirst().identity().variant());
                    difference.diff(read(baseline, ""));
                    write(difference, "diff", profiled);
                } else if (profiled.equals(sides.getFirst())) {
                    baseline = samples;
                }
                if (samples.endsWith(".jfr")) {
                    context.caveats()
                            .add(
                                    "async-profiler cannot run here, so the flame graphs are from the flight recorder, which sees only Java frames.");
                }
            } catch (ForkFailure e) {
                context.caveats()
                        .add(profiled.identity().qualifiedName() + " could not be profiled: " + e.getMessage());
            } finally {
                profiled.session().close();
            }
        }
    }

    private String sample(ProfileTarget profiled) throws ForkFailure {
        ForkSession session = profiled.session();
        session.start(FLAGS);
        session.open(profiled.opening());
        profiled.warmup().run();
        session.ask(
                new Message(Kind.START_PROFILE).with(Key.FILE, context.forks().scratchFile()));
        for (int left = profiled.turns().applyAsInt(SECONDS); left > 0; left--) {
            session.measure(profiled.spec(), left == 1);
        }
        return session.ask(new Message(Kind.STOP_PROFILE)).text(Key.FILE);
    }

    private static FlameGraph read(String file, String title) throws IOException {
        Arguments arguments = new Arguments();
        arguments.title = title.replaceAll("[^\\p{L}\\p{N} ./=()#_-]", "_"); // it goes into the page as it is
        arguments.output = "html";
        arguments.norm = true;
        return Main.parseFlameGraph(file, arguments);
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
