package dev.tare.fork;

import dev.tare.bench.Matrix;
import dev.tare.bench.run.MatrixDeclaration;
import java.lang.reflect.Constructor;

/** Instantiates the user's matrix and has it declare its contracts. */
final class MatrixLoader {
    private MatrixLoader() {}

    static MatrixDeclaration load(Class<?> type) throws ReflectiveOperationException, UnusableCodeException {
        try {
            Constructor<? extends Matrix> constructor =
                    type.asSubclass(Matrix.class).getDeclaredConstructor();
            constructor.setAccessible(true);
            return MatrixDeclaration.of(constructor.newInstance());
        } catch (NoSuchMethodException e) {
            throw new UnusableCodeException("the matrix " + type.getName() + " needs a constructor without parameters");
        } catch (IllegalArgumentException e) {
            throw new UnusableCodeException("the matrix " + type.getName() + " is declared wrongly: " + e.getMessage());
        }
    }
}
