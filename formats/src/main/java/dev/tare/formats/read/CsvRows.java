package dev.tare.formats.read;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.MappingIterator;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** Walks the rows of a CSV file, also as a spreadsheet saves it again or a log shows it. */
final class CsvRows {
    private static final Pattern SEPARATOR = Pattern.compile("[,;\\t]");

    private CsvRows() {}

    /** Passes on each row from the first line that matches the header, with the cursor on the row's last line. */
    static void read(LineCursor text, Pattern header, ReadingNotes notes, Consumer<List<String>> reader) {
        do {
            if (!text.nextUnclaimed()) {
                return;
            }
        } while (!header.matcher(text.head().stripLeading()).lookingAt());
        Matcher separator = SEPARATOR.matcher(text.head().stripLeading());
        int first = text.number;
        try (MappingIterator<List<String>> rows = CsvMapper.shared()
                .readerForListOf(String.class)
                .with(CsvSchema.emptySchema()
                        .withColumnSeparator(
                                separator.find() ? separator.group().charAt(0) : ','))
                .withFeatures(CsvReadFeature.WRAP_AS_ARRAY, CsvReadFeature.TRIM_SPACES)
                .readValues(text.string(text.start, text.bytes.length).replace("\r\r", "\r"))) {
            for (boolean more = true; more && rows.hasNextValue(); more = text.nextLine()) {
                List<String> row = rows.nextValue();
                for (String field : row) {
                    for (int at = field.indexOf('\n'); at >= 0; at = field.indexOf('\n', at + 1)) {
                        text.nextLine();
                    }
                }
                reader.accept(row);
            }
        } catch (JacksonException e) {
            notes.unread(Math.max(first, text.number), "a quoted field is broken, so the file was read no further");
        }
    }

    /** Why a row does not fit its header. */
    static String misfit(List<String> header, List<String> row) {
        return "this row has " + row.size() + " fields and the header " + header.size()
                + (row.size() < header.size() ? ", as if the file were truncated" : "; a decimal comma needs quotes");
    }
}
