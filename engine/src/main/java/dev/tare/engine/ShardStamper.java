package dev.tare.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tare.core.file.Sha256;
import dev.tare.core.host.Proc;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Shard;
import dev.tare.core.model.ShardStamp;
import dev.tare.process.git.GitRepository;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Notes what a shard starts from, before anything is built or written, and stamps its result with that. */
public final class ShardStamper {
    private static final int HOST_DIGITS = 8;

    /** What earlier shards and their scheduler may have left in a checkout: tare's own files, logs and pages. */
    private static final Pattern OUTPUT = Pattern.compile("(^|/)\\.?\\d{8}T\\d{6}Z-|\\.(out|err|log|html|md)$");

    private static final Pattern RESULT = Pattern.compile("\\s*\\{\\s*\"schema\"\\s*:\\s*\\d+,\\s*\"environment\"");
    private static final int START_OF_RESULT = 64;

    private final Shard shard;
    private final String options;
    private final @Nullable String changes;
    private final @Nullable String untracked;
    private final RunContext context;

    /** The words say what the whole run is. They are redacted, so that any host and folder gives the same hash. */
    public ShardStamper(Shard shard, List<String> words, RunContext context) throws IOException {
        this.shard = shard;
        this.context = context;
        options = Sha256.of(String.join("\0", context.workspace.redaction().apply(words)));
        changes = hashOfChanges(context, (root, name) -> false);
        String all = hashOfChanges(context, ShardStamper::isInput);
        untracked = Objects.equals(all, changes) ? null : all;
        if (all != null) {
            context.listener.hasUncommittedChanges();
        }
    }

    private static @Nullable String hashOfChanges(RunContext context, BiPredicate<Path, String> counts)
            throws IOException {
        Environment.Checkout checkout = context.checkout();
        return checkout == null || !checkout.dirty()
                ? null
                : GitRepository.around(context.workspace.absolute())
                        .hashOfChanges(counts)
                        .orElse(null);
    }

    /** To be called once the work is over. */
    public ShardStamp stamp(@Nullable String work, List<String> entries, boolean smoke) {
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
                context.cancellation.isRequested());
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
