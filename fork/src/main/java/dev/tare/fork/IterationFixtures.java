package dev.tare.fork;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.openjdk.jmh.annotations.Group;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** Finds {@code Level.Iteration} fixtures. With such a fixture, shorter iterations would change the work. */
final class IterationFixtures {
    private IterationFixtures() {}

    static boolean existFor(BenchmarkListEntry entry) {
        String name = new BenchmarkAnnotations(entry).method();
        try {
            Class<?> type = load(entry.getUserClassQName());
            Deque<Class<?>> states = new ArrayDeque<>(List.of(type));
            for (Method method : type.getMethods()) {
                Group group = method.getAnnotation(Group.class);
                if (name.equals(group == null ? method.getName() : group.value())) {
                    states.addAll(List.of(method.getParameterTypes()));
                }
            }
            return anyRunsEachIteration(states);
        } catch (ClassNotFoundException | LinkageError e) {
            return false; // the benchmark's own fork will report this, and the other benchmarks can still run
        }
    }

    /** States can depend on others, through the parameters of their fixtures. */
    private static boolean anyRunsEachIteration(Deque<Class<?>> states) {
        Set<Class<?>> seen = new HashSet<>();
        while (!states.isEmpty()) {
            Class<?> state = states.remove();
            for (Method method : seen.add(state) ? state.getMethods() : new Method[0]) {
                Setup setup = method.getAnnotation(Setup.class);
                TearDown tearDown = method.getAnnotation(TearDown.class);
                if ((setup != null && setup.value() == Level.Iteration)
                        || (tearDown != null && tearDown.value() == Level.Iteration)) {
                    return true;
                }
                if (setup != null || tearDown != null) {
                    states.addAll(List.of(method.getParameterTypes()));
                }
            }
        }
        return false;
    }

    /** JMH's list has canonical names, in which a nested class follows a dot. */
    private static Class<?> load(String name) throws ClassNotFoundException {
        try {
            return Class.forName(name, false, IterationFixtures.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            int dot = name.lastIndexOf('.');
            if (dot < 0) {
                throw e;
            }
            return load(name.substring(0, dot) + "$" + name.substring(dot + 1));
        }
    }
}
