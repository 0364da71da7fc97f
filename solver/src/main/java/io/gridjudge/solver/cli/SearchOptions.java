package io.gridjudge.solver.cli;

import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.Strategy;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.BoardReader;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code solve} and {@code score} have in common. */
final class SearchOptions {
    static final String QU = "--qu";

    @Mixin
    InputFile input = new InputFile();

    @Mixin
    DictionaryOptions dictionary = new DictionaryOptions();

    @Option(names = "--strategy", paramLabel = "NAME", description = "How to search. Default: Frontier.")
    Strategy strategy = Strategy.named("Frontier");

    @Option(names = QU, description = "Read a Q tile as QU. A tile written Qu always is.")
    boolean qIsQu;

    @Option(
            names = "--min-length",
            paramLabel = "N",
            converter = Count.class,
            description = "The fewest letters of a word. Default: 3.")
    int minLength = Rules.standard().minLength();

    Rules rules() {
        return Rules.standard().withMinLength(minLength);
    }

    BoardReader boards() throws BadInputException {
        if (input.file.equals("-") && "-".equals(dictionary.source)) {
            throw new BadInputException("standard input", "cannot hold both words and boards; name a file for one");
        }
        return BoardReader.open(input.file, qIsQu);
    }

    Solver solver() throws BadInputException {
        return strategy.prepare(dictionary.read(), rules());
    }
}
