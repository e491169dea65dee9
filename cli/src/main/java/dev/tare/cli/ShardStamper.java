package dev.tare.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tare.core.file.Sha256;
import dev.tare.core.host.Proc;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Redaction;
import dev.tare.core.model.Shard;
import dev.tare.core.model.ShardStamp;
import dev.tare.process.git.GitRepository;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Notes what a shard starts from, before anything is built or written, and stamps its result with that. */
final class ShardStamper {
    private static final int HOST_DIGITS = 8;

    /** These change neither what is measured nor how it is judged. Nor does any export. */
    private static final Set<String> FREE = Set.of(
            "--shard",
            "--out",
            "--no-save",
            "--json",
            "--style",
            "--sort",
            "--time-unit",
            "--raw",
            "--profile",
            "--seed",
            "--rebuild");

    /** What earlier shards and their scheduler may have left in a checkout: tare's own files, logs and pages. */
    private static final Pattern OUTPUT = Pattern.compile("(^|/)\\.?\\d{8}T\\d{6}Z-|\\.(out|err|log|html|md)$");

    private static final Pattern RESULT = Pattern.compile("\\s*\\{\\s*\"schema\"\\s*:\\s*\\d+,\\s*\"environment\"");
    private static final int START_OF_RESULT = 64;

    private final Shard shard;
    private final String options;
    private final @Nullable String changes;
    private final @Nullable String untracked;
    private final Console console;

    /** The words say what the whole run is. They are redacted, so that any host and folder gives the same hash. */
    ShardStamper(
            Shard shard,
            List<String> words,
            Redaction redaction,
            Environment.@Nullable Checkout checkout,
            Console console)
            throws IOException {
        this.shard = shard;
        this.console = console;
        options = Sha256.of(String.join("\0", redaction.apply(words)));
        changes = hashOfChanges(checkout, (root, name) -> false);
        String all = hashOfChanges(checkout, ShardStamper::isInput);
        untracked = Objects.equals(all, changes) ? null : all;
    }

    private static @Nullable String hashOfChanges(
            Environment.@Nullable Checkout checkout, BiPredicate<Path, String> counts) throws IOException {
        return checkout == null || !checkout.dirty()
                ? null
                : GitRepository.around(Path.of("").toAbsolutePath())
                        .hashOfChanges(counts)
                        .orElse(null);
    }

    /** Says now what the merge would otherwise be the first to say. */
    void warnOfChanges() {
        if (changes != null || untracked != null) {
            console.err()
                    .println("note: the tree has uncommitted changes, and every host must have the same to be merged");
        }
    }

    /** A command line's options, however they were spelt and ordered. */
    static List<String> words(ParseResult given) {
        return given.matchedArgs().stream()
                .distinct()
                .filter(option -> !FREE.contains(name(option)) && !name(option).startsWith("--export-"))
                .sorted(Comparator.comparing(ShardStamper::name))
                .flatMap(option -> Stream.concat(Stream.of(name(option)), option.originalStringValues().stream()))
                .toList();
    }

    /** To be called once the work is over. */
    ShardStamp stamp(@Nullable String work, List<String> entries, boolean smoke) {
        // Unlike a name, the kernel's random id of this boot cannot be guessed from its hash.
        String host = Proc.line("sys/kernel/random/boot_id", "")
                .map(boot -> Sha256.of(boot + options).substring(0, HOST_DIGITS))
                .orElse(null);
        return new ShardStamp(
                shard,
                host,
                options,
                work,
                changes,
                untracked,
                entries,
                smoke,
                Instant.now().truncatedTo(ChronoUnit.SECONDS),
                console.cancellation().isRequested());
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : "--";
    }

    /** An empty file may be the one that the shell has just opened for this shard's result. */
    private static boolean isInput(Path root, String untracked) {
        if (OUTPUT.matcher(untracked).find()) {
            return false;
        }
        if (!Files.isRegularFile(root.resolve(untracked))) {
            return true;
        }
        try (InputStream stream = Files.newInputStream(root.resolve(untracked))) {
            String start = new String(stream.readNBytes(START_OF_RESULT), ISO_8859_1);
            return !start.isEmpty() && !RESULT.matcher(start).lookingAt();
        } catch (IOException unreadable) {
            return true;
        }
    }
}
