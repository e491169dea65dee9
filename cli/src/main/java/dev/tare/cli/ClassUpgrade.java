package dev.tare.cli;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A step of the build that rewrites a jar's classes in the format of Java 8, with the same instructions. picocli's are
 * in that of Java 5, which the ahead-of-time cache leaves out, along with every class that extends one of them.
 */
public final class ClassUpgrade {
    private ClassUpgrade() {}

    /** The one argument is the jar, which must also be on the class path. */
    public static void main(String[] arguments) throws IOException {
        ClassFile format = ClassFile.of();
        ClassTransform upgrade = ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
                .andThen((builder, element) -> builder.with(
                        element instanceof ClassFileVersion
                                ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0)
                                : element));
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
                Stream<Path> files = Files.walk(jar.getPath("/"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class") && !path.startsWith("/META-INF"))
                    .toList()) {
                Files.write(file, format.transformClass(format.parse(file), upgrade));
            }
        }
    }
}
