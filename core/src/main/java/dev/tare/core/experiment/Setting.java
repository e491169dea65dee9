package dev.tare.core.experiment;

import dev.tare.core.model.UsageException;
import dev.tare.core.text.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an {@link Experiment} can say. {@link Settings} has them all.
 *
 * @param options its spellings on the command line, the usual long one first; empty for what follows the options
 * @param label what the help calls its value
 * @param fallback its value where it is not given, if it has one
 */
public record Setting<T>(
        String key,
        List<String> options,
        String label,
        ValueType<T> type,
        @Nullable T fallback,
        Section section,
        String help) {
    /** The headings of {@code --help}, in order. */
    public enum Section {
        WHAT("What to run"),
        HOW("How to run and check it"),
        REVISIONS("Revisions and builds"),
        LENGTH("How long to measure"),
        VERDICTS("Verdicts and gates"),
        OUTPUT("Output");

        public final String heading;

        Section(String heading) {
            this.heading = heading;
        }
    }

    /** The key is that of {@code tare.toml} and of the result file. Each long option is a key too. */
    public boolean isCalled(String name) {
        return key.equals(name) || options.contains("--" + name);
    }

    /** Throws {@link UsageException} unless these words, of all its occurrences, are a value. */
    public T parse(List<String> words) {
        boolean fits = words.isEmpty()
                ? type.isFlag() || type.repeats()
                : type.repeats() ? words.size() % type.arity() == 0 : words.size() == type.arity();
        if (!fits) {
            throw new UsageException("it takes " + Numbers.count(type.arity(), "value"));
        }
        return type.parser().apply(words);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Setting<?> setting && key.equals(setting.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return options.isEmpty() ? key : options.get(0);
    }
}
