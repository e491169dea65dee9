package dev.tare.cli;

import dev.tare.core.experiment.Setting;
import dev.tare.report.Screen;
import java.lang.reflect.Member;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** What {@code --help} prints: a command's options in sections, and then the examples in its footer. */
final class HelpPage {
    private HelpPage() {}

    static String of(CommandLine command, Screen screen) {
        command.getCommandSpec()
                .usageMessage()
                .width(Math.clamp(screen.columns(), 60, 100))
                .longOptionsMaxWidth(26)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .sectionMap()
                .put(CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST, HelpPage::options);
        return screen.spell(
                command.getUsageMessage(screen.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
    }

    private static String options(CommandLine.Help help) {
        StringBuilder text = new StringBuilder(help.optionListExcludingGroups(under(null, help)));
        for (Setting.Section heading : Setting.Section.values()) {
            List<OptionSpec> options = under(heading, help);
            if (!options.isEmpty()) {
                text.append(help.createHeading("%n@|bold %s:|@%n", heading.heading))
                        .append(help.optionListExcludingGroups(options));
            }
        }
        return text.toString();
    }

    private static List<OptionSpec> under(Setting.@Nullable Section heading, CommandLine.Help help) {
        return help.commandSpec().options().stream()
                .filter(option -> !option.hidden() && headingOf(option) == heading)
                .toList();
    }

    private static Setting.@Nullable Section headingOf(OptionSpec option) {
        if (option.setter() instanceof SettingOptions.Binding binding) {
            return binding.setting.section();
        }
        HelpSection section = option.userObject() instanceof Member member
                ? member.getDeclaringClass().getAnnotation(HelpSection.class)
                : null;
        return section == null ? null : section.value();
    }
}
