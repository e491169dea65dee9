package dev.tare.maven;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.maven.model.Model;
import org.apache.maven.model.Profile;
import org.apache.maven.model.io.ModelParseException;
import org.apache.maven.model.io.ModelReader;

/** The projects that a pom reaches through {@code <modules>}, read without building them or resolving any parent. */
final class ModuleTree {
    private static final String USUAL_TESTS = "src/test";

    /** The files of the working tree or of a revision. */
    interface Contents {
        /** Empty where there is no such file. */
        Optional<byte[]> read(Path file) throws IOException;
    }

    /** {@code tests} is the folder of the test sources, relative to the module's folder. */
    record Module(String name, Path folder, String tests) {}

    private final Contents contents;
    private final ModelReader reader;
    private final BiFunction<Model, Path, List<Profile>> profiles;
    private final Map<Path, Module> byPom = new LinkedHashMap<>();

    private ModuleTree(Contents contents, ModelReader reader, BiFunction<Model, Path, List<Profile>> profiles) {
        this.contents = contents;
        this.reader = reader;
        this.profiles = profiles;
    }

    /** The function chooses the profiles whose modules count, given a pom and its folder. */
    static List<Module> below(
            Path pom, Contents contents, ModelReader reader, BiFunction<Model, Path, List<Profile>> profiles)
            throws IOException {
        ModuleTree tree = new ModuleTree(contents, reader, profiles);
        tree.add(pom.normalize(), USUAL_TESTS);
        return List.copyOf(tree.byPom.values());
    }

    /** A module is taken to inherit from the pom that lists it, as nearly all do. */
    private void add(Path pom, String inheritedTests) throws IOException {
        Optional<Model> found = byPom.containsKey(pom) ? Optional.empty() : read(pom);
        if (found.isEmpty()) {
            return;
        }
        Model model = found.get();
        Path folder = requireNonNull(pom.getParent());
        String tests = model.getBuild() == null || model.getBuild().getTestSourceDirectory() == null
                ? inheritedTests
                : model.getBuild().getTestSourceDirectory().replaceFirst("^\\$\\{(project\\.)?basedir}", ".");
        byPom.put(pom, new Module(String.valueOf(model.getArtifactId()), folder, tests));
        List<String> modules = new ArrayList<>(model.getModules());
        profiles.apply(model, folder).forEach(profile -> modules.addAll(profile.getModules()));
        for (String module : modules) {
            Path place = folder.resolve(module.replace('\\', '/')).normalize();
            add(module.endsWith(".xml") ? place : place.resolve("pom.xml"), tests);
        }
    }

    private Optional<Model> read(Path pom) throws IOException {
        Optional<byte[]> text = contents.read(pom);
        try {
            return text.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                            reader.read(new ByteArrayInputStream(text.get()), Map.of(ModelReader.IS_STRICT, false)));
        } catch (ModelParseException notAProject) {
            return Optional.empty();
        }
    }
}
