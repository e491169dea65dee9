package dev.tare.bench.run;

import dev.tare.bench.Implementation;

record Library(String name, String version, boolean own) implements Implementation {
    Library {
        Mistake.requireLine(version, "the version of '" + name + "'");
    }
}
