import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Words that are walks on the boards, which input.spec cannot say: some fair, some that reuse a cell or jump. */
public class Generate {
    public static void main(String[] args) {
        // Random's first numbers are alike for seeds that lie close together.
        Random random = new Random(Long.parseLong(args[0]) * 0x9E3779B97F4A7C15L);
        int size = Integer.parseInt(args[1]);
        int alphabet = 2 + random.nextInt(25);
        List<String> boards = new ArrayList<>();
        List<String> words = new ArrayList<>();
        while (boards.size() < 2 + size * 27 / 100) {
            StringBuilder board = new StringBuilder();
            random.ints(16, 0, alphabet).forEach(letter -> board.append((char) ('A' + letter)));
            boards.add(board.toString());
            words.add(walk(board.toString(), true, random));
        }
        for (int left = size + size * size / 10; left > 0; left--) {
            String board = boards.get(random.nextInt(boards.size()));
            boolean repeats = random.nextInt(10) == 0;
            words.add(repeats ? words.get(random.nextInt(words.size())) : walk(board, random.nextInt(3) > 0, random));
        }
        Collections.shuffle(words, random);
        System.out.print(words.size() + "\n" + String.join("\n", words) + "\n\n" + boards.size() + "\n");
        System.out.print(String.join(
                "\n",
                boards.stream().map(board -> board.replaceAll("....", "$0\n")).toList()));
    }

    static String walk(String board, boolean fair, Random random) {
        int cell = random.nextInt(16);
        int used = 1 << cell;
        StringBuilder word = new StringBuilder().append(board.charAt(cell));
        int length = 1 + random.nextInt(8);
        for (int tries = 0; tries < 200 && word.length() < length; tries++) {
            int next = random.nextInt(16);
            boolean touches = Math.abs(next / 4 - cell / 4) < 2 && Math.abs(next % 4 - cell % 4) < 2;
            if ((touches && (used >> next & 1) == 0) || (!fair && random.nextInt(12) == 0)) {
                cell = next;
                used |= 1 << cell;
                word.append(board.charAt(cell));
            }
        }
        return word.toString();
    }
}
