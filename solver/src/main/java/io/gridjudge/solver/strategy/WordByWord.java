package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Result;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.Strategy;
import java.util.List;
import java.util.stream.IntStream;

/** Traces each word on each board that has enough of its letters. Costs words times boards. */
public final class WordByWord implements Strategy {
    @Override
    public Solver prepare(Lexicon lexicon, Rules rules) {
        List<String> words = IntStream.range(0, lexicon.size())
                .mapToObj(lexicon::word)
                .filter(word -> word.length() >= rules.minLength())
                .distinct()
                .toList();
        return boards -> boards.stream()
                .map(board -> Result.of(wordsOn(board, words), rules))
                .toList();
    }

    private static List<String> wordsOn(Board board, List<String> words) {
        Tracer tracer = new Tracer(board);
        return words.stream()
                .filter(word -> tracer.hasLettersFor(word) && tracer.hasPathFor(word))
                .toList();
    }
}
