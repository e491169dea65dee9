package dev.tare.bench.run;

import dev.tare.bench.Implementation;

record DeclaredImplementation(String name, String version, boolean own) implements Implementation {
    DeclaredImplementation {
        DeclarationException.requireLine(version, "the version of '" + name + "'");
    }
}
