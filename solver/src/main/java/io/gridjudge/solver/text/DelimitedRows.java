package io.gridjudge.solver.text;

import io.gridjudge.solver.notation.LineText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits CSV and its kin into rows of cells, with Commons CSV. */
final class DelimitedRows {
    private DelimitedRows() {}

    /** In a list of tokens a quote may be an entry, so quotes count only where the caller says so. Outside CSV, those that do not pair are text. */
    static List<List<String>> of(Text text, String delimiter, boolean hasQuotes) throws BadInputException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setQuote(hasQuotes ? Character.valueOf('"') : null)
                .setIgnoreSurroundingSpaces(!delimiter.equals("\t"))
                .get();
        List<List<String>> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text.content().replace("\uFEFF", ""), format)) {
            for (CSVRecord row : parser) {
                rows.add(row.stream().map(LineText::stripped).toList());
            }
        } catch (IOException | UncheckedIOException e) {
            if (hasQuotes && !delimiter.matches("[,;]")) {
                return of(text, delimiter, false);
            }
            throw new BadInputException(
                    text.name,
                    "a quote in row " + (rows.size() + 1) + " does not end with its cell; close or remove it");
        }
        return rows;
    }
}
