package dev.tare.cli;

import dev.tare.core.model.Shard;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Which part of the work this machine takes. */
@HelpSection(HelpSection.Heading.WHAT)
final class ShardOption {
    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = Fraction.class,
            description = "Split the work into N parts, and run only part I, from 1. 'tare merge' joins the results.")
    @Nullable
    Shard shard;

    static final class Fraction implements CommandLine.ITypeConverter<Shard> {
        @Override
        public Shard convert(String text) {
            Matcher parts = Pattern.compile("(\\d{1,9})/(\\d{1,9})").matcher(text.strip());
            if (!parts.matches()) {
                throw new CommandLine.TypeConversionException("'" + text + "' is not of the form I/N, such as 1/4");
            }
            Shard shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
            if (shard.count() < 1 || shard.count() > Shard.MOST) {
                throw new CommandLine.TypeConversionException("in '" + text + "', N must be from 1 to " + Shard.MOST);
            }
            if (shard.index() < 1 || shard.index() > shard.count()) {
                throw new CommandLine.TypeConversionException(
                        "in '" + text + "', I must be from 1 to " + shard.count());
            }
            return shard;
        }
    }
}
