package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.Workspace;
import java.nio.file.Path;

/** A right solution, one change that makes it wrong, and the verdict and the least input that a search has to report. */
enum PlantedFault {
    OVERFLOW(Task.LIST, "long sum = 0; for (int x : a) sum += x; out(sum);", "long sum", "int sum", "WA 3~[-\\d ]+~"),
    TIE(
            Task.LIST,
            "int best = 0; for (int i = 0; i < n; i++) if (a[i] > a[best]) best = i; out(best);",
            "a[i] > a[best]",
            "a[i] >= a[best]",
            "WA 2~0 0~"),
    SINGLE_ELEMENT(Task.LIST, "Arrays.sort(a); out(a[Math.max(n - 2, 0)]);", "Math.max(n - 2, 0)", "n - 2", "RTE 1~0~"),
    ALL_NEGATIVE(
            Task.LIST,
            "int best = Integer.MIN_VALUE; for (int x : a) best = Math.max(best, x); out(best);",
            "Integer.MIN_VALUE",
            "0",
            "WA 1~-1~"),
    QUADRATIC(
            Task.LONG_LIST,
            "Collection<Integer> seen = new HashSet<>(); for (int x : a) if (!seen.contains(x)) seen.add(x); out(seen.size());",
            "HashSet",
            "LinkedList",
            "TLE \\d{4,}~.*"),
    DEEP_RECURSION(
            Task.TREE,
            "new Thread(null, () -> out(depth(1, 0)), \"\", 1 << 27).start();",
            "1 << 27",
            "1 << 18",
            "WA \\d{3,5}~.*"),
    SUBTRACTING_COMPARATOR(
            Task.WIDE_LIST,
            "out(Arrays.stream(a).boxed().sorted((x, y) -> Integer.compare(x, y)).toList());",
            "Integer.compare(x, y)",
            "x - y",
            "WA 2~.*"),
    BOXED_EQUALITY(
            Task.LIST,
            "Integer last = null; int runs = 0; for (Integer x : a) { if (!x.equals(last)) runs++; last = x; } out(runs);",
            "!x.equals(last)",
            "x != last",
            "WA 2~(128 128|-129 -129)~"),
    TABLE_TOO_SHORT(
            Task.LIST,
            "int[] copy = new int[201]; for (int i = 1; i <= n; i++) copy[i] = a[i - 1]; out(copy[n]);",
            "201",
            "200",
            "RTE 200~.*"),
    INFINITY_TOO_LOW(
            Task.LIST,
            "int least = Integer.MAX_VALUE; for (int x : a) least = Math.min(least, x); out(least);",
            "Integer.MAX_VALUE",
            "999_999_999",
            "WA 1~1000000000~"),
    NEGATIVE_REMAINDER(
            Task.LIST, "int odd = 0; for (int x : a) if (x % 2 != 0) odd++; out(odd);", "!= 0", "== 1", "WA 1~-1~"),
    PARENT_COMES_FIRST(
            Task.TREE,
            "next.forEach(list -> list.removeIf(to -> false)); out(depth(1, 0));",
            "list -> list.removeIf(to -> false)",
            "list -> { int at = next.indexOf(list); list.removeIf(to -> to < at); }",
            "WA 3~.*"),
    INEXACT_ROOT(
            Task.NUMBER,
            "out(java.math.BigInteger.valueOf(n).sqrt());",
            "java.math.BigInteger.valueOf(n).sqrt()",
            "(long) Math.sqrt(n)",
            "WA \\d{16,18}~"),
    TOO_MUCH_MEMORY(
            Task.SIZE,
            "long[][] table = new long[n][2]; for (long[] row : table) row[0] = n; out(table[0][0]);",
            "[n][2]",
            "[n][1000 * n]",
            "MLE \\d{2,3}~.*");

    private record Task(String spec, String reading) {
        static final Task LIST = new Task(
                "n: 1..200\na[n]: -10^9..10^9",
                "int n = in(); int[] a = new int[n]; for (int i = 0; i < n; i++) a[i] = in();");
        static final Task WIDE_LIST = new Task("n: 1..200\na[n]: -2^31..2^31-1", LIST.reading);
        static final Task LONG_LIST = new Task("n: 1..2*10^5\na[n]: -10^9..10^9", LIST.reading);
        static final Task SIZE = new Task("n: 1..200", "int n = in();");
        static final Task NUMBER = new Task("n: 0..10^18", "long n = new Scanner(System.in).nextLong();");
        static final Task TREE = new Task(
                "n: 2..10^4\nrepeat n-1:\n  u: 1..n, v: 1..n\nrequire tree(n, u, v)",
                "int n = in(); for (int i = 0; i <= n; i++) next.add(new ArrayList<>()); for (int i = 1; i < n; i++) { int u = in(), v = in(); next.get(u).add(v); next.get(v).add(u); }");
    }

    final String expected;
    private final Task task;
    private final String right;
    private final String wrong;

    PlantedFault(Task task, String right, String part, String changed, String expected) {
        this.task = task;
        this.right = right;
        this.wrong = right.replace(part, changed);
        this.expected = expected;
    }

    Workspace writeTo(Path folder) {
        return new Workspace(folder)
                .write("p/input.spec", task.spec())
                .write(
                        "p/problem.yaml",
                        "limits: {" + (expected.startsWith("TLE") ? "time_limit: 0.5" : "time_limit: 20, memory: 96")
                                + "}")
                .write("p/submissions/accepted/Main.java", program(right))
                .write("p/Main.java", program(wrong));
    }

    private String program(String body) {
        return """
                import java.io.*; import java.util.*;
                public class Main {
                    static StreamTokenizer words = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
                    static List<List<Integer>> next = new ArrayList<>();
                    static int in() throws IOException { words.nextToken(); return (int) words.nval; }
                    static void out(Object answer) { System.out.println(answer); }
                    static int depth(int at, int from) { int most = 0; for (int to : next.get(at)) if (to != from) most = Math.max(most, depth(to, at)); return most + 1; }
                    public static void main(String[] args) throws Exception { %s %s }
                }""".formatted(task.reading(), body);
    }
}
