import java.io.IOException;
import java.util.List;

/** Checks the one rule that input.spec cannot say. */
public class EveryBoardHoldsAWord {
    public static void main(String[] args) throws IOException {
        List<String> tokens = List.of(new String(System.in.readAllBytes()).split("\n+"));
        List<String> words = tokens.subList(1, 1 + Integer.parseInt(tokens.get(0)));
        for (int row = words.size() + 2; row < tokens.size(); row += 4) {
            String board = String.join("", tokens.subList(row, row + 4));
            if (words.stream().noneMatch(word -> spells(board, word, 0, -1, 0))) {
                System.err.println("the board " + board + " holds no word");
                System.exit(43);
            }
        }
        System.exit(42);
    }

    static boolean spells(String board, String word, int at, int last, int used) {
        if (at == word.length()) {
            return true;
        }
        for (int cell = board.indexOf(word.charAt(at)); cell >= 0; cell = board.indexOf(word.charAt(at), cell + 1)) {
            boolean touches = last < 0 || (Math.abs(cell / 4 - last / 4) < 2 && Math.abs(cell % 4 - last % 4) < 2);
            if (touches && (used >> cell & 1) == 0 && spells(board, word, at + 1, cell, used | 1 << cell)) {
                return true;
            }
        }
        return false;
    }
}
