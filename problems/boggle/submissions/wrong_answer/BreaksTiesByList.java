import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringTokenizer;

/** Of several longest words it keeps the first in the list, not the first in the alphabet. */
public class BreaksTiesByList {
    static final int[] POINTS = {0, 0, 0, 1, 1, 2, 3, 5, 11};

    public static void main(String[] args) throws IOException {
        StringTokenizer in = new StringTokenizer(new String(System.in.readAllBytes()));
        Map<String, Integer> lettersByWord = new LinkedHashMap<>();
        for (int left = Integer.parseInt(in.nextToken()); left > 0; left--) {
            lettersByWord.computeIfAbsent(in.nextToken(), BreaksTiesByList::letters);
        }
        for (int left = Integer.parseInt(in.nextToken()); left > 0; left--) {
            String board = in.nextToken() + in.nextToken() + in.nextToken() + in.nextToken();
            int score = 0;
            int count = 0;
            String longest = "";
            int missing = ~letters(board);
            for (Map.Entry<String, Integer> entry : lettersByWord.entrySet()) {
                String word = entry.getKey();
                if ((entry.getValue() & missing) == 0 && spells(board, word, 0, -1, 0)) {
                    score += POINTS[word.length()];
                    count++;
                    longest = word.length() > longest.length() ? word : longest;
                }
            }
            System.out.println(score + " " + longest + " " + count);
        }
    }

    static int letters(String text) {
        return text.chars().reduce(0, (mask, letter) -> mask | 1 << letter);
    }

    static boolean spells(String board, String word, int at, int last, int used) {
        if (at == word.length()) {
            return true;
        }
        for (int cell = board.indexOf(word.charAt(at)); cell >= 0; cell = board.indexOf(word.charAt(at), cell + 1)) {
            boolean touches = last < 0 || (Math.abs(cell / 4 - last / 4) < 2 && Math.abs(cell % 4 - last % 4) < 2);
            if (touches && (used & 1 << cell) == 0 && spells(board, word, at + 1, cell, used | 1 << cell)) {
                return true;
            }
        }
        return false;
    }
}
