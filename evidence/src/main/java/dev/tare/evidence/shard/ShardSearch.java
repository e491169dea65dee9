package dev.tare.evidence.shard;

import dev.tare.core.file.Artifacts;
import dev.tare.core.file.OutputFile;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds shards among files and folders. A file that is named must be one; a folder may hold anything else too. */
public final class ShardSearch {
    private static final int MOST_NAMED = 10;

    private final List<ShardFile> found = new ArrayList<>();
    private final List<String> others = new ArrayList<>();

    private ShardSearch() {}

    /**
     * Every shard of one run, in order, or else a {@link UsageException}.
     *
     * @param note hears of each interrupted shard that a later run has replaced
     */
    public static List<ShardFile> in(List<Path> places, Consumer<String> note) {
        ShardSearch search = new ShardSearch();
        for (Path place : places) {
            if (Files.isDirectory(place)) {
                search.folder(place);
            } else {
                search.found.add(ShardFile.read(place));
            }
        }
        if (search.found.isEmpty()) {
            throw new UsageException(
                    "there is no shard in " + some(places.stream().map(Path::toString)),
                    search.hint("run 'tare suite' or 'tare jvm' with --shard I/N"));
        }
        List<ShardFile> finished =
                search.found.stream().filter(file -> !file.wasInterrupted()).toList();
        List<ShardFile> interrupted =
                search.found.stream().filter(ShardFile::wasInterrupted).toList();
        List<ShardFile> shards = ShardAgreement.complete(finished, interrupted, search::hint);
        interrupted.forEach(file -> note.accept(file.path() + " was interrupted, and is left out."));
        return shards;
    }

    /** Hidden files are drafts, and a suite's folder of entries holds what their commands printed. */
    private void folder(Path folder) {
        List<Path> children;
        try (Stream<Path> listed = Files.list(folder)) {
            children = listed.sorted().toList();
        } catch (IOException e) {
            throw new UsageException("cannot read " + folder + ": " + OutputFile.describe(e));
        }
        for (Path child : children) {
            String name = String.valueOf(child.getFileName());
            if (name.startsWith(".") || name.endsWith("Z-suite-" + Artifacts.ENTRIES)) {
                continue;
            }
            if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                folder(child);
            } else if (name.endsWith(".json") && Files.isRegularFile(child)) {
                try {
                    found.add(ShardFile.read(child));
                } catch (UsageException noShard) {
                    others.add(String.valueOf(noShard.getMessage()));
                }
            }
        }
    }

    /** One that is missing may be among those that could not be read. */
    private String hint(String advice) {
        return others.isEmpty() ? advice : advice + ". Passed over: " + some(others.stream());
    }

    static String some(Stream<String> texts) {
        List<String> all = texts.toList();
        return all.isEmpty() ? "" : Lists.some(all, MOST_NAMED);
    }
}
