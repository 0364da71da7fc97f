package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.engine.check.DefaultValidator.Difference;
import io.gridjudge.judge.problem.ValidatorFlags;
import io.gridjudge.judge.problem.ValidatorFlags.Spacing;
import io.gridjudge.judge.text.Decimals;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds the validator flag under which a rejected output would pass, or nearly. */
record NearMiss(Path answer, Path output, ValidatorFlags flags) {
    private static final List<String> TOLERANCES = List.of("1e-9", "1e-6", "1e-4", "1e-3");

    /** Takes the two tokens at the first difference. */
    Optional<String> hint(Difference first, String expected, String actual) throws IOException {
        if (flags.spacing() != Spacing.NONE && passes(flags.caseSensitive(), Spacing.NONE)) {
            return Optional.of("only the spacing differs" + remedy("space_change_sensitive"));
        }
        if (flags.caseSensitive() && passes(false, flags.spacing())) {
            return Optional.of("only upper and lower case differ" + remedy("case_sensitive"));
        }
        if (areEqualWithoutSpaces()) {
            return Optional.of(
                    "only the spacing differs: a space or line end is missing or splits a token, which no validator flag allows");
        }
        // Two whole numbers that differ are simply different.
        boolean mayBeRounded = Decimals.parse(expected).isPresent()
                && Decimals.parse(actual).isPresent()
                && !(expected + actual).matches("[-+\\d]+");
        return mayBeRounded ? closeNumbers(first) : Optional.empty();
    }

    private Optional<String> closeNumbers(Difference first) throws IOException {
        String hint = null;
        for (String text : TOLERANCES) {
            BigDecimal tolerance = new BigDecimal(text);
            Optional<Difference> next = DefaultValidator.firstDifference(
                    answer, output, new ValidatorFlags(flags.caseSensitive(), flags.spacing(), tolerance, tolerance));
            String remedy = "; if the problem allows that, set \"validator_flags: "
                    + (flags.spacing() == Spacing.LINES ? "line_by_line " : "") + "float_tolerance " + text
                    + "\" in problem.yaml";
            if (next.isEmpty()) {
                return Optional.of("the numbers are close, within " + text + remedy);
            }
            if (hint == null && next.get().answer().offset() > first.answer().offset()) {
                hint = "this number is close, within " + text + ", but more differs after it" + remedy;
            }
        }
        return Optional.ofNullable(hint);
    }

    private String remedy(String flag) {
        return flags.goesByLines()
                ? "; if that does not matter, set \"validator_flags: tokens\" in judge.yaml"
                : "; if that does not matter, remove " + flag + " from validator_flags or output_validator_args";
    }

    private boolean passes(boolean caseSensitive, Spacing spacing) throws IOException {
        var relaxed = new ValidatorFlags(caseSensitive, spacing, flags.absoluteTolerance(), flags.relativeTolerance());
        return DefaultValidator.firstDifference(answer, output, relaxed).isEmpty();
    }

    private boolean areEqualWithoutSpaces() throws IOException {
        try (ByteCursor expected = new ByteCursor(answer);
                ByteCursor actual = new ByteCursor(output)) {
            while (true) {
                expected.skipSpace();
                actual.skipSpace();
                if (expected.peek() != actual.peek() || expected.peek() == ByteCursor.END) {
                    return expected.peek() == actual.peek();
                }
                expected.advance();
                actual.advance();
            }
        }
    }
}
