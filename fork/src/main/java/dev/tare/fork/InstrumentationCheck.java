package dev.tare.fork;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises coverage agents and debuggers, which slow some code tenfold and other code not at all. */
public final class InstrumentationCheck {
    private static final Pattern DEBUGGER = Pattern.compile("-agentlib:jdwp|-Xrunjdwp|-agentpath:[^=]*jdwp");

    /** Found in the name of such an agent's jar, or of its main class. */
    private static final Pattern AGENT_NAME =
            Pattern.compile("jacoco|coverage|cobertura|clover|jcov|kover|debugger", Pattern.CASE_INSENSITIVE);

    private static final String JAVA_AGENT = "-javaagent:";

    /** What coverage tools add to a class, whether as it is loaded or when it was built. */
    private static final Pattern PROBE = Pattern.compile("\\$jacocoInit|__cobertura_init");

    private InstrumentationCheck() {}

    /** Returns the flag that loads such an agent, if any. Relative paths start at the folder. */
    public static @Nullable String inFlags(List<String> flags, Path folder) {
        for (String flag : flags) {
            if (DEBUGGER.matcher(flag).lookingAt()) {
                return flag.split("=", 2)[0];
            }
            if (flag.startsWith(JAVA_AGENT)) {
                Path jar = folder.resolve(flag.substring(JAVA_AGENT.length()).split("=", 2)[0]);
                String names = jar.getFileName() + " " + agentClass(jar);
                if (AGENT_NAME.matcher(names).find()) {
                    return JAVA_AGENT + jar.getFileName();
                }
            }
        }
        return null;
    }

    /** The JVM's own list of flags includes those from the environment and from argument files. */
    static @Nullable String inThisJvm() {
        return inFlags(ManagementFactory.getRuntimeMXBean().getInputArguments(), Path.of(""));
    }

    /** Describes the coverage probes in a class or in the parameter types of its methods, if there are any. */
    static @Nullable String inClass(Class<?> harness) {
        Set<Class<?>> types = new LinkedHashSet<>(List.of(harness));
        for (Method method : harness.getDeclaredMethods()) {
            types.addAll(List.of(method.getParameterTypes()));
        }
        for (Class<?> type : types) {
            for (Class<?> level = type;
                    level != null
                            && level.getClassLoader() != null
                            && !level.getName().startsWith("org.openjdk.jmh.");
                    level = level.getSuperclass()) {
                for (Method method : level.getDeclaredMethods()) {
                    if (PROBE.matcher(method.getName()).matches()) {
                        return "coverage probes in " + level.getName();
                    }
                }
            }
        }
        return null;
    }

    private static String agentClass(Path jar) {
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = file.getManifest();
            return manifest == null
                    ? ""
                    : String.valueOf(manifest.getMainAttributes().getValue("Premain-Class"));
        } catch (IOException theJvmWillComplain) {
            return "";
        }
    }
}
