import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps the words that it finds in a table of 1,024 places, and seeks a free one for ever once that is full. */
public class FillsItsTable {
    static final String[] FOUND = new String[1024];

    public static void main(String[] args) throws IOException {
        String board =
                new String(System.in.readAllBytes()).replaceAll("\\s", "").toLowerCase();
        int count = 0;
        for (String word : Files.readAllLines(Path.of(args[0]))) {
            if (spells(board, word, 0, -1, 0) && add(word)) {
                count++;
            }
        }
        System.out.println(count);
    }

    static boolean add(String word) {
        int place = Math.floorMod(word.hashCode(), FOUND.length);
        while (FOUND[place] != null && !FOUND[place].equals(word)) {
            place = (place + 1) % FOUND.length;
        }
        boolean isNew = FOUND[place] == null;
        FOUND[place] = word;
        return isNew;
    }

    static boolean spells(String board, String word, int at, int last, int used) {
        if (at == word.length()) {
            return true;
        }
        for (int cell = board.indexOf(word.charAt(at)); cell >= 0; cell = board.indexOf(word.charAt(at), cell + 1)) {
            boolean touches = last < 0 || (Math.abs(cell / 5 - last / 5) < 2 && Math.abs(cell % 5 - last % 5) < 2);
            if (touches && (used & 1 << cell) == 0 && spells(board, word, at + 1, cell, used | 1 << cell)) {
                return true;
            }
        }
        return false;
    }
}
