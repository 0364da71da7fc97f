package io.gridjudge.solver.pack;

import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.pack.submission.WordDecoder;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes the text of a {@code Main.java}: printable ASCII, for Java 8 and later, and the same for the same input. */
public final class Submissions {
    private static final int PUZZLE_CELLS = 25;
    /** Far below the 65,535 bytes of a JVM constant, and few enough for an editor's line. */
    private static final int LITERAL_LENGTH = 4000;

    private static final String MAIN_START = "public class Main{public static void main(String[]args)throws Exception{";
    private static final Pattern ENDING = Pattern.compile(
            Pattern.quote(MAIN_START) + "(Puzzle|Boggle)Submission\\.run\\((,?\\s*\"[^\"]*+\")*+\\);}}\\s*\\z");

    private Submissions() {}

    /** Tells whether a text is one that this class has made, in any release. */
    public static boolean isSubmission(String text) {
        return ENDING.matcher(text).find();
    }

    /** Returns, sorted and once each, the words that a contest board could hold: up to 25 letters, of A to Z. */
    public static List<String> puzzleWords(Lexicon lexicon) {
        return IntStream.range(0, lexicon.size())
                .mapToObj(lexicon::word)
                .filter(Submissions::fitsPuzzle)
                .distinct()
                .sorted()
                .toList();
    }

    public static boolean fitsPuzzle(String word) {
        return word.length() <= PUZZLE_CELLS && word.chars().allMatch(letter -> letter <= 'Z');
    }

    /** Takes the result of {@link #puzzleWords}. */
    public static String wordPuzzle(List<String> words) {
        String digits = WordEncoder.encode(words);
        if (!WordDecoder.decode(digits).equals(words)) {
            throw new IllegalStateException("the packed dictionary does not decode to its words");
        }
        // Separate arguments, since javac would fold a sum of literals back into one constant.
        StringJoiner literals = new StringJoiner("\",\n\"", "\n\"", "\"");
        for (int from = 0; from < digits.length(); from += LITERAL_LENGTH) {
            literals.add(digits.substring(from, Math.min(from + LITERAL_LENGTH, digits.length())));
        }
        return SourceBundle.of(List.of("TrieModel", "WordDecoder", "Grid", "PuzzleSubmission"))
                + mainCalling("PuzzleSubmission.run(" + literals + ")");
    }

    public static String boggle() {
        return SourceBundle.of(List.of("Grid", "BoggleSubmission")) + mainCalling("BoggleSubmission.run()");
    }

    private static String mainCalling(String call) {
        return MAIN_START + call + ";}}\n";
    }
}
