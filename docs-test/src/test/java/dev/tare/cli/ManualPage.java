package dev.tare.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One Markdown page of the manual. */
record ManualPage(Path file, String text) {
    static final Path CHECKOUT = Path.of(System.getProperty("tare.checkout"));

    /** Fenced, or indented after an empty line. A line with signs beyond ASCII is a formula. */
    private static final Pattern BLOCK =
            Pattern.compile("(?ms)^```(\\w*)\\n(.*?)^```$|(?<=\\n\\n)((?: {4}[ -~]*\\n)+)");

    private static final List<String> SHELLS = List.of("", "sh", "bash", "shell", "console");

    /** The output is what the page shows straight after it, if anything. */
    record Command(String line, String output) {}

    static List<ManualPage> all() throws IOException {
        try (Stream<Path> docs = Files.list(CHECKOUT.resolve("docs"))) {
            return Stream.concat(Stream.of(CHECKOUT.resolve("README.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .map(ManualPage::read)
                    .toList();
        }
    }

    static ManualPage read(Path file) {
        try {
            return new ManualPage(file, Files.readString(file).replace("\r\n", "\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> blocks(String language) {
        return BLOCK.matcher(text)
                .results()
                .filter(block -> language.equals(block.group(1)))
                .map(block -> block.group(2))
                .toList();
    }

    List<Command> commands() {
        List<Command> commands = new ArrayList<>();
        int endOfCommands = -1;
        for (MatchResult block : BLOCK.matcher(text).results().toList()) {
            if (block.group(1) == null || SHELLS.contains(block.group(1))) {
                block.group(block.group(1) == null ? 3 : 2)
                        .replaceAll("\\\\\n\\s*", "")
                        .lines()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                        .forEach(line -> commands.add(new Command(line, "")));
                endOfCommands = block.end();
            } else if (block.group(1).equals("text")
                    && endOfCommands >= 0
                    && text.substring(endOfCommands, block.start()).isBlank()) {
                commands.add(new Command(commands.removeLast().line(), block.group(2)));
            }
        }
        return commands;
    }

    /** What stands between backticks in its prose and tables. */
    List<String> spans() {
        return inProse("`([^`\n]+)`");
    }

    List<String> links() {
        return inProse("]\\(([^)\\s]+)\\)").stream()
                .filter(target -> !target.matches("https?:.*"))
                .toList();
    }

    /** As GitHub makes them of the headings. */
    List<String> anchors() {
        return inProse("(?m)^#+ (.*)$").stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private List<String> inProse(String pattern) {
        return Pattern.compile(pattern)
                .matcher(BLOCK.matcher(text).replaceAll(""))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Override
    public String toString() {
        return CHECKOUT.relativize(file).toString();
    }
}
