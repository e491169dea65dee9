package dev.tare.jvm.forks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tare.process.launch.UserEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the user's JVM flags mean for tare's own. */
public final class JvmFlags {
    private static final int HEAP_MEGABYTES = 256;

    /**
     * While a heap grows, each new page causes a page fault, and short forks differ by a third. These flags start the
     * heap large enough for most benchmarks, touch it in advance, keep it from shrinking, and keep the collector from
     * enlarging it merely to collect less often. A full heap still grows up to the JVM's usual maximum.
     */
    private static final List<String> STEADY_HEAP = List.of(
            "-Xms" + HEAP_MEGABYTES + "m",
            "-XX:+AlwaysPreTouch",
            "-XX:MaxHeapFreeRatio=100",
            "-XX:GCTimeRatio=1",
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:G1ExpandByPercentOfAvailable=0");

    /** Any of these flags turns tare's heap flags off, unless it is only a maximum that leaves room for them. */
    private static final Pattern SIZES_THE_HEAP = Pattern.compile(
            "-Xm[snx].*|-XX:(\\w*(HeapSize|NewSize|RAM|HeapFreeRatio)\\w*|Flags)=.*|-XX:[-+](AlwaysPreTouch|AggressiveHeap)");

    private static final Pattern MAXIMUM = Pattern.compile("-Xmx(\\d{1,9})([mMgG])");
    private static final Pattern FOR_THE_COMPILER = Pattern.compile("--enable-preview|--add-(modules|exports)=.*");
    private static final Pattern TAKES_A_WORD = Pattern.compile("--add-(modules|exports)");

    /** Environment variables from which the JVM reads flags. */
    public static final List<String> VARIABLES = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private JvmFlags() {}

    /** The heap flags that tare adds. Pass the user's flags of every side, since all sides must get the same. */
    public static List<String> forTheHeap(List<String> users) {
        return users.stream().filter(SIZES_THE_HEAP.asMatchPredicate()).anyMatch(flag -> !isRoomyMaximum(flag))
                ? List.of()
                : STEADY_HEAP;
    }

    static List<String> forTheCompiler(List<String> users) {
        List<String> kept = new ArrayList<>();
        for (int i = 0; i < users.size(); i++) {
            String flag = TAKES_A_WORD.matcher(users.get(i)).matches() && i + 1 < users.size()
                    ? users.get(i) + "=" + users.get(++i)
                    : users.get(i);
            if (FOR_THE_COMPILER.matcher(flag).matches()) {
                kept.add(flag);
            }
        }
        return kept;
    }

    /** The flags that a JVM will really see, with those of the environment added and argument files expanded. */
    static List<String> effective(List<String> flags, Path folder) {
        Map<String, String> environment = UserEnvironment.variables();
        return Stream.concat(
                        VARIABLES.stream().flatMap(name -> words(environment.getOrDefault(name, ""))), flags.stream())
                .flatMap(flag -> withFile(flag, folder))
                .toList();
    }

    private static Stream<String> withFile(String flag, Path folder) {
        String file = flag.replaceFirst("^(@|-XX:VMOptionsFile=)", "");
        try {
            return file.equals(flag)
                    ? Stream.of(flag)
                    : words(Files.readString(folder.resolve(file), ISO_8859_1).replaceAll("(?m)(^|\\s)#.*", ""));
        } catch (IOException theJvmWillComplain) {
            return Stream.of(flag);
        }
    }

    private static Stream<String> words(String text) {
        return Stream.of(text.replaceAll("[\"']", "").split("\\s+", -1)).filter(word -> !word.isEmpty());
    }

    private static boolean isRoomyMaximum(String flag) {
        Matcher maximum = MAXIMUM.matcher(flag);
        return maximum.matches()
                && Long.parseLong(maximum.group(1)) * (maximum.group(2).equalsIgnoreCase("g") ? 1024 : 1)
                        >= HEAP_MEGABYTES;
    }
}
