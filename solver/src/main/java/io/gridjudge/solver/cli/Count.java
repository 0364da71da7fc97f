package io.gridjudge.solver.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Takes a small positive number. */
final class Count implements ITypeConverter<Integer> {
    static boolean isValid(String text) {
        return text.matches("[1-9]\\d{0,2}");
    }

    @Override
    public Integer convert(String text) {
        if (!isValid(text)) {
            throw new TypeConversionException("give a whole number from 1 to 999");
        }
        return Integer.valueOf(text);
    }
}
