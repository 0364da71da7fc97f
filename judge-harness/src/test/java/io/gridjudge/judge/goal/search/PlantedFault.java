package io.gridjudge.judge.goal.search;
import io.gridjudge.judge.Workspace;
import java.nio.file.Path;

/** A right solution, one change that makes it wrong, and the verdict and the least input that a search has to report. */
enum PlantedFault {
    OVERFLOW(Task.LIST, "long sum = 0; for (int x : a) sum += x; out(sum);", "long sum", "int sum", "WA 3~[-\\d ]+~"),
    TIE(Task.LIST, "int best = 0; for (int i = 0; i < n; i++) if (a[i] > a[best]) best = i; out(best);", "a[i] > a[best]", "a[i] >= a[best]", "WA 2~0 0~"),
    SINGLE_ELEMENT(Task.LIST, "Arrays.sort(a); out(a[Math.max(n - 2, 0)]);", "Math.max(n - 2, 0)", "n - 2", "RTE 1~0~"),
    ALL_NEGATIVE(Task.LIST, "int best = Integer.MIN_VALUE; for (int x : a) best = Math.max(best, x); out(best);", "Integer.MIN_VALUE", "0", "WA 1~-1~"),
    QUADRATIC(Task.LIST, "Collection<Integer> seen = new HashSet<>(); for (int x : a) if (!seen.contains(x)) seen.add(x); out(seen.size());", "HashSet", "LinkedList", "TLE \\d{4,}~.*"),
    DEEP_RECURSION(Task.TREE, "Thread thread = new Thread(null, () -> out(depth(1, 0)), \"\", 1 << 27); thread.setUncaughtExceptionHandler((t, e) -> System.exit(1)); thread.start();", "1 << 27", "1 << 20", "RTE \\d{4,5}~.*");

    private record Task(String spec, String sample, String reading) {
        static final Task LIST = new Task("n: 1..2*10^5\na[n]: -10^9..10^9", "1\n1", "int n = in(); int[] a = new int[n]; for (int i = 0; i < n; i++) a[i] = in();");
        static final Task TREE = new Task("n: 2..10^5\nrepeat n-1:\n  u: 1..n, v: 1..n\nrequire tree(n, u, v)", "2\n1 2",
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

    /** Each try at a smaller time-out takes seconds, so that one gets few. */
    int maxInputs() {
        return 3000;
    }

    Workspace writeTo(Path folder) {
        return new Workspace(folder).write("p/input.spec", task.spec()).write("p/problem.yaml", "limits: {time_limit: " + (expected.startsWith("TLE") ? 1 : 20) + "}")
                .write("p/submissions/accepted/Main.java", program(right)).write("p/Main.java", program(wrong));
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
