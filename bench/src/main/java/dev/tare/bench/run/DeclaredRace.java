package dev.tare.bench.run;

import dev.tare.bench.Contract;
import dev.tare.bench.Implementation;
import dev.tare.bench.Operation;
import dev.tare.bench.Race;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

final class DeclaredRace implements Race {
    private final NameTable<DeclaredContract<?, ?>> contracts = new NameTable<>("the matrix", "contract");
    private final NameTable<DeclaredImplementation> libraries = new NameTable<>("the matrix", "implementation");
    private final Class<?> matrix;

    DeclaredRace(Class<?> matrix) {
        this.matrix = matrix;
    }

    @Override
    public <I, O> Contract<I, O> contract(String name, Operation<I, O> reference) {
        var contract = new DeclaredContract<>(name, reference, libraries);
        contracts.add(name, contract);
        if (name.contains("/")) {
            throw new DeclarationException("the name of contract '" + name
                    + "' holds a '/', which separates a contract's name from a workload's");
        }
        return contract;
    }

    @Override
    public Implementation own(String name, String version) {
        return libraries.add(name, new DeclaredImplementation(name, version, true));
    }

    @Override
    public Implementation own(String name, Class<?> member) {
        return own(name, JarVersions.of(name, member));
    }

    @Override
    public Implementation competitor(String name, String version) {
        return libraries.add(name, new DeclaredImplementation(name, version, false));
    }

    @Override
    public Implementation competitor(String name, Class<?> member) {
        return competitor(name, JarVersions.apartFrom(matrix, name, member));
    }

    DeclaredContract<?, ?> contract(String name) {
        return contracts.get(name);
    }

    Collection<DeclaredContract<?, ?>> contracts() {
        return contracts.atLeastOne();
    }

    List<DeclaredImplementation> ownFirst() {
        long own = libraries.all().stream().filter(DeclaredImplementation::own).count();
        if (own != 1) {
            throw new DeclarationException("the matrix needs exactly one race.own(...), and has " + own
                    + "; every other implementation is a race.competitor(...)");
        }
        return libraries.all().stream()
                .sorted(Comparator.comparing(library -> !library.own()))
                .toList();
    }
}
