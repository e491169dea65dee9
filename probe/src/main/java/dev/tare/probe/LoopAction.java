package dev.tare.probe;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;

/** Something to do or to read on the main loop: a function of one number, in Java or in JavaScript. */
sealed interface LoopAction {
    record Code(DoubleUnaryOperator function) implements LoopAction {}

    /** The source of a JavaScript function. */
    record Script(String source) implements LoopAction {}

    static LoopAction doing(Runnable action) {
        return taking(unused -> action.run());
    }

    static LoopAction taking(DoubleConsumer action) {
        return new Code(argument -> {
            action.accept(argument);
            return 0;
        });
    }

    static LoopAction reading(DoubleSupplier value) {
        return new Code(unused -> value.getAsDouble());
    }

    /** Only {@link Code} can be called. A {@link Script} runs in the page. */
    default double call(double argument) {
        return ((Code) this).function().applyAsDouble(argument);
    }
}
