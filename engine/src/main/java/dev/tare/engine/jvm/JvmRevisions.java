package dev.tare.engine.jvm;

import dev.tare.core.model.UsageException;
import dev.tare.engine.Revision;
import dev.tare.jvm.JvmRun;
import dev.tare.jvm.forks.JvmSide;
import dev.tare.jvm.forks.PreparedSide;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.fairness.FairSides;
import dev.tare.process.fairness.SideSubject;
import dev.tare.process.files.FilePaths;
import dev.tare.process.files.ReferencedFiles;
import dev.tare.process.observe.Access;
import dev.tare.process.observe.FileUse;
import dev.tare.process.revision.CodeHashes;
import dev.tare.process.revision.Side;
import dev.tare.process.revision.SideBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The revisions of {@code tare jvm}: built, checked by what their class paths name, and guarded while they are measured. */
final class JvmRevisions {
    private final JvmSideChoices options;

    private final ReferencedFiles named;
    private final FairSides fair;

    /** Measures chosen, whose groups must go through the guard. */
    interface OnSides<T> {
        T measure(List<JvmSide> chosen, JvmRun.Guard guard) throws IOException;
    }

    JvmRevisions(JvmSideChoices options, SideBuilder builder, ProcessRunner runner) {
        this.options = options;

        named = options.namedFiles();
        List<Path> tools = Stream.concat(
                        PreparedSide.ownClassPath().stream(),
                        options.jvms().stream().map(java -> FilePaths.real(java).resolveSibling("..")))
                .map(FilePaths::real)
                .toList();
        fair = new FairSides(builder, runner, named, tools, Set.of());
    }

    <T> T measure(List<Revision> revisions, @Nullable String build, OnSides<T> measuring) throws IOException {
        List<Side.Request> requests = revisions.stream()
                .map(revision -> new Side.Request(revision.label(), revision.commit(), build, Map.of()))
                .toList();
        return fair.measure(requests, sides -> {
            List<JvmSideChoices.Place> places = new ArrayList<>();
            Map<Side, FileUse> declared = new LinkedHashMap<>();
            for (Side side : sides) {
                ClassPath classpath = options.classpath;
                List<String> entries = classpath.in(side.folder(), " in '" + side.label() + "'");
                declared.put(
                        side,
                        filesAt(
                                side,
                                Stream.of(
                                                options.inputs.stream().map(Path::toString),
                                                classpath.lists().stream(),
                                                ClassPath.paths(entries).stream())
                                        .flatMap(paths -> paths)));
                places.add(new JvmSideChoices.Place(
                        side.label(),
                        side.folder(),
                        entries,
                        new CodeHashes()
                                .add(side, "", named)
                                .sources()
                                .getFirst()
                                .facts()));
            }
            Side candidate = sides.getLast();
            for (String entry : ClassPath.paths(options.classpath.given())) {
                if (Files.exists(Path.of(entry))
                        && !Files.exists(candidate.folder().resolve(entry))) {
                    throw new UsageException(
                            "git ignores " + entry + ", which is on the class path, so no side has it",
                            "if it is built from the code, have --build make it; if it holds libraries, add --overlay "
                                    + entry);
                }
            }
            fair.checkDeclared(declared);
            return measuring.measure(
                    options.sides(places),
                    (group, forks) -> fair.guard(
                            group,
                            forks.stream()
                                    .map(fork -> new SideSubject(
                                            Side.owning(fork.folder(), sides),
                                            Map.of(),
                                            FileUse.of(fork.sources(), Access.READ),
                                            fork.untimedRun()))
                                    .toList(),
                            FairSides.Hooks.NONE));
        });
    }

    /** A folder outside the side is judged by one of its classes or jars. The forks will show the rest. */
    private static FileUse filesAt(Side side, Stream<String> paths) {
        return FileUse.of(
                paths.map(side.folder()::resolve)
                        .flatMap(path -> Files.isDirectory(path) && !side.owns(path)
                                ? ReferencedFiles.codeIn(path).stream()
                                : Stream.of(path))
                        .toList(),
                Access.READ);
    }
}
