package dev.tare.cli;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.experiment.Setting;
import dev.tare.core.experiment.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.IGetter;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;

/** Gives a subcommand an option for each of some settings, and makes an experiment of what was typed. */
final class SettingOptions {
    private final ExperimentKind kind;
    private final List<Binding> bindings;

    /** Holds what picocli finds for one setting. */
    static final class Binding implements IGetter, ISetter {
        final Setting<?> setting;
        private @Nullable Object value;

        Binding(Setting<?> setting) {
            this.setting = setting;
        }

        @Override
        @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"}) // picocli's signature
        public <T> T get() {
            return (T) value;
        }

        @Override
        public <T> T set(T found) {
            T earlier = get();
            value = found;
            return earlier;
        }
    }

    SettingOptions(ExperimentKind kind, List<Setting<?>> settings) {
        this.kind = kind;
        bindings = settings.stream().map(Binding::new).toList();
    }

    void addTo(CommandSpec command) {
        for (Binding binding : bindings) {
            Setting<?> setting = binding.setting;
            ValueType<?> type = setting.type();
            String help = setting.help().replace("%", "%%");
            if (setting.options().isEmpty()) {
                command.addPositional(PositionalParamSpec.builder()
                        .arity("0..*")
                        .index("0..*")
                        .type(String[].class)
                        .paramLabel(setting.label())
                        .hideParamSyntax(true)
                        .description(help)
                        .getter(binding)
                        .setter(binding)
                        .build());
                continue;
            }
            OptionSpec.Builder option = OptionSpec.builder(setting.options().toArray(String[]::new))
                    .type(type.arity() == 0 ? boolean.class : type.repeats() ? String[].class : String.class)
                    .paramLabel(setting.label())
                    .hideParamSyntax(type.arity() > 1)
                    .description(help)
                    .completionCandidates(type.choices().isEmpty() ? null : type.choices())
                    .getter(binding)
                    .setter(binding);
            // picocli's own arity for a boolean allows --flag=true and --flag=false.
            if (type.arity() > 0) {
                option.arity((type.isFlag() ? 0 : type.arity()) + ".." + type.arity());
            }
            if (type.isFlag() && type.arity() > 0) {
                // In "-i false", false is a command and not the option's value.
                option.preprocessor((arguments, spec, _, info) -> {
                    if (binding.value != null) {
                        throw new ParameterException(
                                spec.commandLine(), "option '" + setting + "' should be specified only once");
                    }
                    return !"=".equals(info.get("separator")) && binding.set(true) == null;
                });
            }
            command.addOption(option.build());
        }
    }

    Experiment experiment() {
        return addTo(Experiment.of(kind));
    }

    /** With what was typed added to it. */
    Experiment addTo(Experiment given) {
        Experiment experiment = given;
        for (Binding binding : bindings) {
            experiment = switch (binding.value) {
                case String word -> experiment.adding(binding.setting, List.of(word));
                case String[] words -> experiment.adding(binding.setting, List.of(words));
                case Boolean on when on -> experiment.adding(binding.setting, List.of());
                case null, default -> experiment;
            };
        }
        return experiment;
    }
}
