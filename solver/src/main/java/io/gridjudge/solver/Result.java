package io.gridjudge.solver;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The words that one board holds. Immutable. */
public final class Result {
    /** Each once, in no order. */
    private final Collection<String> words;

    private final int score;
    private final @Nullable String longest;
    /** Made when first asked for: a score needs no order. Threads that race make equal lists. */
    private volatile @Nullable List<String> sorted;

    private Result(Collection<String> words, int score, @Nullable String longest) {
        this.words = words;
        this.score = score;
        this.longest = longest;
    }

    /** Scores the words that a strategy found. They may come in any order, and more than once. */
    public static Result of(Collection<String> found, Rules rules) {
        List<String> words = List.copyOf(new HashSet<>(found));
        int[] starts = new int[words.size() + 1];
        Arrays.setAll(starts, i -> i == 0 ? 0 : starts[i - 1] + words.get(i - 1).length());
        Lexicon asGiven = new Lexicon(String.join("", words).toCharArray(), starts, words.size(), 0);
        return ofDistinct(asGiven, IntStream.range(0, words.size()).toArray(), rules);
    }

    /**
     * Like {@link #of}, for words given by their indexes in a lexicon. No two may be spelt alike. It is cheaper, because
     * the words become strings only when they are asked for.
     */
    public static Result ofDistinct(Lexicon lexicon, int[] indexes, Rules rules) {
        int[] entries = indexes.clone();
        int score = 0;
        int longest = -1;
        int mostLetters = 0;
        for (int entry : entries) {
            int length = lexicon.length(entry);
            score += rules.points(length);
            if (longest < 0 || length > mostLetters || (length == mostLetters && lexicon.precedes(entry, longest))) {
                longest = entry;
                mostLetters = length;
            }
        }
        return new Result(lexicon.words(entries), score, longest < 0 ? null : lexicon.word(longest));
    }

    /** Returns each word once, in capitals, in the order of {@link String#compareTo}. */
    public List<String> words() {
        List<String> list = sorted;
        if (list == null) {
            // A stream would cost a short run a twentieth of its time.
            list = List.copyOf(new TreeSet<>(words));
            sorted = list;
        }
        return list;
    }

    public int count() {
        return words.size();
    }

    public int score() {
        return score;
    }

    /** Returns the longest word; of several, the first in {@link #words}. */
    public Optional<String> longest() {
        return Optional.ofNullable(longest);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Result result && score == result.score && words().equals(result.words());
    }

    @Override
    public int hashCode() {
        return words().hashCode();
    }

    @Override
    public String toString() {
        return score + " points: " + words();
    }
}
