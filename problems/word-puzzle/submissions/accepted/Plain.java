import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Looks for each word's path in turn. It shares no code with the solver, and is short enough to be audited whole. */
public class Plain {
    public static void main(String[] args) throws IOException {
        String board =
                new String(System.in.readAllBytes()).replaceAll("\\s", "").toLowerCase();
        int count = 0;
        for (String word : Files.readAllLines(Path.of(args[0]))) {
            if (spells(board, word, 0, -1, 0)) {
                count++;
            }
        }
        System.out.println(count);
    }

    static boolean spells(String board, String word, int at, int last, int used) {
        if (at == word.length()) {
            return true;
        }
        for (int cell = board.indexOf(word.charAt(at)); cell >= 0; cell = board.indexOf(word.charAt(at), cell + 1)) {
            int distance = Math.max(Math.abs(cell / 5 - last / 5), Math.abs(cell % 5 - last % 5));
            if ((at == 0 || distance == 1)
                    && (used >> cell & 1) == 0
                    && spells(board, word, at + 1, cell, used | 1 << cell)) {
                return true;
            }
        }
        return false;
    }
}
