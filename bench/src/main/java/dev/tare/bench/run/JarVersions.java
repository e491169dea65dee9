package dev.tare.bench.run;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a library's version from its jar. Where that would be a guess, the author is asked for it. */
final class JarVersions {
    private static final Pattern IN_FILE_NAME = Pattern.compile("-(\\d+\\..*)\\.jar$");

    private JarVersions() {}

    /** Refuses a competitor that is packed in the matrix's own jar, whose version would be that of the matrix. */
    static String apartFrom(Class<?> matrix, String name, Class<?> member) {
        CodeSource source = member.getProtectionDomain().getCodeSource();
        if (source != null && source.equals(matrix.getProtectionDomain().getCodeSource())) {
            throw unknown(name, member, "is packed together with the matrix");
        }
        return of(name, member);
    }

    static String of(String name, Class<?> member) {
        ClassLoader loader = member.getClassLoader();
        if (loader == null || loader.equals(ClassLoader.getPlatformClassLoader())) {
            return Runtime.version().toString();
        }
        try {
            File file = new File(
                    member.getProtectionDomain().getCodeSource().getLocation().toURI());
            return inManifest(file)
                    .or(() -> IN_FILE_NAME
                            .matcher(file.getName())
                            .results()
                            .findFirst()
                            .map(match -> match.group(1)))
                    .orElseThrow(() -> unknown(name, member, "is in " + file.getName() + ", which names no version"));
        } catch (IOException | URISyntaxException e) {
            throw unknown(name, member, "is not in a jar");
        }
    }

    private static Optional<String> inManifest(File file) throws IOException {
        try (JarFile jar = new JarFile(file, false)) {
            return Stream.ofNullable(jar.getManifest())
                    .flatMap(manifest -> Stream.of("Implementation-Version", "Bundle-Version")
                            .map(manifest.getMainAttributes()::getValue))
                    .filter(Objects::nonNull)
                    .findFirst();
        }
    }

    private static DeclarationException unknown(String name, Class<?> member, String why) {
        return new DeclarationException("cannot read the version of '" + name + "': " + member.getName() + " " + why
                + "; give the version as a string instead of the class");
    }
}
