package io.gridjudge.solver.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Frontier and Lanes let the boards of a long list share work. They must score as each does alone in a plain search. */
class ManyBoardsAgreeTest {
    @Provide
    Arbitrary<List<String>> tileSets() {
        return Arbitraries.of(
                List.of("A", "B", "C", "D"),
                List.of("A", "G", "H", "N", "O", "U", "V", "Z"),
                List.of("Q", "U", "E", "S", ""),
                List.of("QU", "U", "E", "T", "R"),
                List.of("QU", "Q", "U", "E", "A", "B", "C", "D"),
                List.of("TH", "T", "H", "A", "E", "I", "O", "N", "S", "Ñ", "Q", ""));
    }

    @Property(tries = 60, seed = "1165")
    void variationsOfADriftingBoard(
            @ForAll("tileSets") List<String> tiles, @ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int least) {
        Random random = new Random(seed);
        Board base = board(random, tiles, 1 + random.nextInt(5), 1 + random.nextInt(5));
        List<Board> boards = new ArrayList<>();
        for (int count = 300 + random.nextInt(400); boards.size() < count; ) {
            base = random.nextInt(300) == 0 ? changed(base, 1, random, tiles) : base;
            boolean stranger = random.nextInt(30) == 0;
            boards.add(stranger ? board(random, tiles, 3, 4) : changed(base, random.nextInt(5), random, tiles));
        }
        assertScoresAlike(words(random, tiles), least, boards);
    }

    @Example
    void variationsOfAGoodEnglishBoard() {
        Random random = new Random(3);
        List<String> tiles = List.of("A", "E", "I", "D", "L", "N", "QU", "R", "S", "T", "");
        Board base = Board.of("rscls", "deiae", "gntrp", "iaeso", "lmidc");
        assertScoresAlike(
                Lexicon.bundled(),
                3,
                new LinkedList<>(Stream.generate(() -> changed(base, 3, random, tiles))
                        .limit(300)
                        .toList()));
    }

    @Example
    void aVariationMayHaveMorePathsThanThereIsRoomFor() {
        List<Board> boards = new ArrayList<>(Collections.nCopies(200, Board.of("AAAA", "ABBA", "ABBA", "AAAA")));
        boards.add(150, Board.of("AAAA", "AAAA", "AAAA", "AAAA"));
        assertScoresAlike(Lexicon.of(List.of("A".repeat(16), "BAB", "AAA")), 3, boards);
    }

    @Example
    void aCommonBoardMayHaveTooManyPathsToBeABase() {
        Board board = Board.of("AAAA", "AAAA", "AAAA", "AAAA");
        assertScoresAlike(Lexicon.of(List.of("AAAAAAA", "AAA")), 3, Collections.nCopies(130, board));
    }

    @Example
    void aWordCountsAgainWhenTheNumbersOfTheCallsStartOver() {
        Solver solver = new Frontier().prepare(Lexicon.of(List.of("CAT")), Rules.standard());
        List<Board> alone = List.of(Board.of("CAT"));
        // Sixteen bits number the calls.
        assertThat(IntStream.range(0, Character.MAX_VALUE + 3)
                        .map(call -> solver.scores(alone)[0])
                        .sum())
                .isEqualTo(Character.MAX_VALUE + 3);
    }

    @Example
    void aPreparedLanesSaysWhichCodeRuns() {
        assertThat(new Lanes()
                        .prepare(Lexicon.of(List.of("CAT")), Rules.standard())
                        .toString())
                .matches("Lanes, in (scalar code: vectors need .+|\\d+-bit vectors)");
    }

    private static Board board(Random random, List<String> tiles, int rows, int columns) {
        return Board.ofTiles(
                columns,
                random.ints(rows * columns, 0, tiles.size())
                        .mapToObj(tiles::get)
                        .toList());
    }

    private static Board changed(Board board, int changes, Random random, List<String> tiles) {
        List<String> cells = new ArrayList<>(
                IntStream.range(0, board.cells()).mapToObj(board::tile).toList());
        for (int i = 0; i < changes; i++) {
            cells.set(random.nextInt(cells.size()), tiles.get(random.nextInt(tiles.size())));
        }
        return Board.ofTiles(board.columns(), cells);
    }

    private static Lexicon words(Random random, List<String> tiles) {
        return Lexicon.of(Stream.generate(() -> String.join(
                        "",
                        random.ints(1 + random.nextInt(1 + random.nextInt(14)), 0, tiles.size())
                                .mapToObj(tiles::get)
                                .toList()))
                .limit(random.nextInt(600))
                .toList());
    }

    private static void assertScoresAlike(Lexicon lexicon, int minLength, List<Board> boards) {
        Rules rules = Rules.standard().withMinLength(minLength);
        // The number of words tells what the points hide: the words of one and two letters.
        rules = minLength == 1 ? rules.withOnePointPerWord() : rules;
        int[] expected = new TrieDfs().prepare(lexicon, rules).scores(boards);
        assertThat(new Frontier().prepare(lexicon, rules).scores(boards)).isEqualTo(expected);
        assertThat(new Lanes().prepare(lexicon, rules).scores(boards)).isEqualTo(expected);
    }
}
