package dev.tare.probe;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;

/** Something to do or to read on the main loop: a function of one number, in the loop's own language. */
sealed interface Step {
    record Code(DoubleUnaryOperator function) implements Step {}

    /** The source of a JavaScript function. */
    record Script(String source) implements Step {}

    static Step doing(Runnable action) {
        return taking(unused -> action.run());
    }

    static Step taking(DoubleConsumer action) {
        return new Code(argument -> {
            action.accept(argument);
            return 0;
        });
    }

    static Step reading(DoubleSupplier value) {
        return new Code(unused -> value.getAsDouble());
    }

    /** Only for code. */
    default double call(double argument) {
        return ((Code) this).function().applyAsDouble(argument);
    }
}
