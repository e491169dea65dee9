package dev.tare.evidence.bundle;

import dev.tare.core.model.Measurement;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import dev.tare.formats.read.ResultReader;
import dev.tare.formats.read.SavedText;
import dev.tare.process.git.GitHistory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the commit that first brought in a recording, through merges, moves and copies, and holds the bundle against it. */
final class AddingCommitCheck {
    private final Path folder;
    private final Result result;
    private final GitHistory history;

    /** Where a commit has the recording: its folder from the top of the repository, ending in a slash unless it is empty. */
    private record Place(String commit, String prefix) {}

    AddingCommitCheck(Path folder, Result result, GitHistory history) {
        this.folder = folder;
        this.result = result;
        this.history = history;
    }

    /** The prefix is the folder's own, or empty if it lies outside the repository. */
    List<BundleFinding> check(Optional<String> prefix) throws IOException {
        Optional<Place> place = history.head().flatMap(head -> find(head, prefix));
        if (place.isEmpty()) {
            return List.of(BundleFinding.note(
                    "No commit here adds this folder, so it could not be checked that it came in alone."));
        }
        while (true) {
            String here = place.get().prefix();
            Optional<String> changed = history.lastChange(place.get().commit(), here + Bundle.RESULT);
            if (changed.isEmpty()) {
                return List.of(
                        BundleFinding.fault("HEAD has this evidence, but the commit that added it cannot be found."));
            }
            place = history.parents(changed.get()).stream()
                    .flatMap(parent -> find(parent, Optional.of(here)).stream())
                    .findFirst();
            if (place.isEmpty()) {
                return check(new Place(changed.get(), here));
            }
        }
    }

    /** Other bundles may come or go in the same commit. */
    private List<BundleFinding> check(Place added) throws IOException {
        List<String> others = history.changedBy(added.commit()).stream()
                .filter(path -> !Bundle.owns(path) && !Bundle.isPart(path, added.prefix()))
                .toList();
        String which = "Commit " + Bundle.shortId(added.commit()) + ", which added the evidence, ";
        BundleFinding alone = BundleFinding.of(others, which + "changed nothing else.", which + "also changed");
        List<String> edited = new ArrayList<>();
        for (String file : Bundle.CONTENT) {
            Optional<byte[]> first = history.read(added.commit(), added.prefix() + file);
            if (first.isEmpty() || !SavedText.of(first.get()).equals(Bundle.text(folder.resolve(file)))) {
                edited.add(file);
            }
        }
        String changed = which + "did not have these as they are now" + BundleFinding.listing(edited);
        return edited.isEmpty() ? List.of(alone) : List.of(alone, BundleFinding.fault(changed));
    }

    /** Git's own guess at a rename would take one run for the next, since their files are much alike. */
    private Optional<Place> find(String commit, Optional<String> likely) {
        if (likely.flatMap(prefix -> history.read(commit, prefix + Bundle.RESULT))
                .isPresent()) {
            return likely.map(prefix -> new Place(commit, prefix));
        }
        String date = result.environment().date().toString();
        return history.filesWith(commit, Bundle.RESULT, date).stream()
                .filter(path -> history.read(commit, path).stream().anyMatch(this::isSameRecording))
                .map(path -> new Place(commit, path.substring(0, path.length() - Bundle.RESULT.length())))
                .findFirst();
    }

    private boolean isSameRecording(byte[] file) {
        try {
            return fingerprint(ResultReader.read(Bundle.RESULT, file)).equals(fingerprint(result));
        } catch (UsageException otherFile) {
            return false;
        }
    }

    /** When a recording began and which seeds it drew, which tells it from any other. */
    private static List<Object> fingerprint(Result recording) {
        Stream<Measurement> measurements =
                recording.parts().stream().flatMap(part -> Stream.ofNullable(part.measurement()));
        return List.of(
                recording.environment().date(),
                measurements.map(Measurement::seed).toList());
    }
}
