package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Classic problems whose one case is too weak, each with wrong solutions that pass it, and that an audit never sees. */
enum WeakProblem {
    LARGEST_SUM(
            "3\n1 2 3",
            "6",
            """
            long best = Long.MIN_VALUE, sum = 0;
            for (int n = in(); n > 0; n--) {
                if (sum < 0) sum = 0;
                sum += in();
                if (sum > best) best = sum;
            }
            System.out.println(best);""",
            "n = random.randint(1, size); most = 10 ** min(9, size // 2 + 1); top = random.choice([most, most, -1]); print(n); print(*(random.randint(-most // 2, top) for _ in range(n)))",
            "n, *a = numbers; valid = lines == 2 and 1 <= n == len(a) <= 100 and all(abs(x) <= 10 ** 9 for x in a)",
            Map.of(
                    "long best = Long.MIN_VALUE,",
                    "int best = Integer.MIN_VALUE,",
                    "Long.MIN_VALUE",
                    "0",
                    "if (sum < 0) sum = 0;",
                    "",
                    "if (sum > best) best = sum;",
                    "best = sum;")),
    INCREASING_SUBSEQUENCE(
            "3\n1 2 3",
            "3",
            """
            int n = in(), best = 0;
            int[] a = new int[100], length = new int[100];
            for (int i = 0; i < n; i++) {
                a[i] = in();
                length[i] = 1;
                for (int j = 0; j < i; j++)
                    if (a[j] < a[i] && length[j] >= length[i]) length[i] = length[j] + 1;
                if (length[i] > best) best = length[i];
            }
            System.out.println(best);""",
            "print(size); print(*(random.randint(1, size) for _ in range(size)))",
            "n, *a = numbers; valid = lines == 2 and 1 <= n == len(a) <= 100 and all(1 <= x <= 100 for x in a)",
            Map.of(
                    "a[j] < a[i]",
                    "a[j] <= a[i]",
                    "println(best)",
                    "println(length[n - 1])",
                    "int j = 0",
                    "int j = Math.max(i - 1, 0)",
                    "a = new int[100]",
                    "a = new int[64]")),
    KNAPSACK(
            "2 7\n3 4\n4 6",
            "10",
            """
            int n = in(), room = in();
            long[] best = new long[room + 1];
            for (int i = 0; i < n; i++) {
                int weight = in(), value = in();
                for (int left = room; left >= weight; left--)
                    best[left] = Math.max(best[left], best[left - weight] + value);
            }
            System.out.println(best[room]);""",
            "print(size, random.randint(1, 5 * size)); [print(random.randint(1, 9), random.randint(1, 10 ** min(9, size))) for _ in range(size)]",
            "n, room, *a = numbers; valid = 1 <= n == lines - 1 <= 100 and len(a) == 2 * n and 1 <= room <= 500 and all(1 <= x <= 10 ** 9 for x in a)",
            Map.of(
                    "int left = room; left >= weight; left--",
                    "int left = weight; left <= room; left++",
                    "best[left - weight] + value",
                    "(int) (best[left - weight] + value)",
                    "Math.max(best[left], best[left - weight] + value)",
                    "best[left - weight] + value"));

    private final String input;
    private final String answer;
    private final String body;
    private final String generator;
    private final String validator;
    private final Map<String, String> slips;

    WeakProblem(
            String input, String answer, String body, String generator, String validator, Map<String, String> slips) {
        this.input = input;
        this.answer = answer;
        this.body = body;
        this.generator = generator;
        this.validator = validator;
        this.slips = slips;
    }

    private static String program(String body) {
        return "public class Main { public static void main(String[] args) throws Exception {\n" + body + "\n}\n"
                + "static java.io.StreamTokenizer words = new java.io.StreamTokenizer(new java.io.InputStreamReader(System.in));\n"
                + "static int in() throws Exception { words.nextToken(); return (int) words.nval; } }";
    }

    Workspace writeTo(Path folder) {
        return new Workspace(folder)
                .write("p/data/sample/1.in", input + "\n")
                .write("p/data/sample/1.ans", answer + "\n")
                .write("p/Main.java", program(body))
                .write(
                        "p/generators/generate.py",
                        "import random, sys\nseed, size = map(int, sys.argv[1:]); random.seed(seed)\n" + generator)
                .write(
                        "p/input_validators/validate.py",
                        "import sys\ntext = sys.stdin.read(); lines = text.count('\\n'); numbers = list(map(int, text.split()))\n"
                                + validator + "\nsys.exit(42 if valid else 43)");
    }

    List<String> wrongSolutions() {
        return new TreeMap<>(slips)
                .entrySet().stream()
                        .map(slip -> program(body.replace(slip.getKey(), slip.getValue())))
                        .toList();
    }
}
