package io.gridjudge.judge.engine.language;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.CompareRequest;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.StressRequest;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Solutions are methods, and cases are typed as the sites show them. */
class MethodsTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).write("judge.yaml", "limits: {time_limit: 20}");
    }

    private void problem(String name, String settings, String input, String answer, String java, String python) {
        work.write(name + "/judge.yaml", "{method: " + name + ", " + settings + "}")
                .write(name + "/1.in", input)
                .write(name + "/1.ans", answer);
        work.write(name + "/Solution.java", "class Solution {\n" + java + "\n}");
        if (!python.isEmpty()) {
            work.write(name + "/solution.py", "class Solution:\n" + python.indent(1));
        }
    }

    @Test
    void classicProblemsOnArraysAndStringsPass() {
        problem(
                "twoSum",
                "",
                "nums = [4,9,1,6], target = 7",
                "[2,3]",
                "public int[] twoSum(int[] nums, int target) { Map<Integer, Integer> at = new HashMap<>(); for (int i = 0; ; at.put(nums[i], i++)) if (at.containsKey(target - nums[i])) return new int[] {at.get(target - nums[i]), i}; }",
                "def twoSum(self, nums: List[int], target: int) -> List[int]:\n print('a log')\n return next([i, j] for i, j in combinations(range(len(nums)), 2) if nums[i] + nums[j] == target)");
        problem(
                "isValid",
                "",
                "Input: s = \"([]) a=\\\"b\\\", \\u00e9\"",
                "Output: true",
                "public boolean isValid(String s) { System.out.println(false); return s.equals(\"([]) a=\\\"b\\\", é\"); }",
                "");
        problem(
                "moveZeroes",
                "",
                "[0,5,0,2]",
                "[5, 2, 0, 0]",
                "public void moveZeroes(int[] a) { int n = 0; for (int x : a) if (x != 0) a[n++] = x; Arrays.fill(a, n, a.length, 0); }",
                "def moveZeroes(self, a: list[int]) -> None:\n a.sort(key=lambda x: x == 0)");
        problem(
                "subsets",
                "validator_flags: any_order",
                "nums = [1,2]",
                "[[1,2],[2],[],[1]]",
                "public List<List<Integer>> subsets(int[] a) { return IntStream.range(0, 1 << a.length).mapToObj(m -> IntStream.range(0, a.length).filter(i -> (m >> i & 1) > 0).mapToObj(i -> a[i]).toList()).toList(); }",
                "");
        problem(
                "median",
                "validator_flags: float_tolerance 1e-5",
                "b = [2], a = [1,4,8]",
                "3.00000",
                "public double median(int[] a, int[] b) { return (b[0] + a[1]) / 2.0 + 1e-7; }",
                "");
        problem(
                "numIslands",
                "",
                "grid = [\n  [\"1\",\"0\",\"1\"],\n  [\"1\",\"0\",\"0\"]\n]",
                "2",
                "public int numIslands(char[][] g) { int n = 0; for (int i = 0; i < 6; i++) n += numIslands(g, i / 3, i % 3); return n; }"
                        + " private int numIslands(char[][] g, int r, int c) { if (r > 1 || c > 2 || g[r][c] == '0') return 0; g[r][c] = '0'; numIslands(g, r + 1, c); numIslands(g, r, c + 1); return 1; }",
                "");
        assertAllPass(8);
    }

    @Test
    void classicProblemsOnNodesAndRecordsPass() {
        problem(
                "reverseList",
                "",
                "head = [1,2,3]",
                "[3,2,1]",
                "public ListNode reverseList(ListNode h) { ListNode r = null; for (; h != null; h = h.next) r = new ListNode(h.val, r); return r; }",
                "def reverseList(self, h: Optional[ListNode]) -> Optional[ListNode]:\n r = None\n while h: r, h = ListNode(h.val, r), h.next\n return r");
        work.write("reverseList/2.in", "head = []").write("reverseList/2.ans", "[]");
        problem(
                "invertTree",
                "",
                "root = [5,3,8,null,4,7]",
                "[5,8,3,null,7,4]",
                "public TreeNode invertTree(TreeNode t) { return t == null ? null : new TreeNode(t.val, invertTree(t.right), invertTree(t.left)); }",
                "def invertTree(self, t: 'TreeNode | None') -> TreeNode:\n return t and TreeNode(t.val, self.invertTree(t.right), self.invertTree(t.left))");
        problem(
                "maxDepth",
                "",
                "[1,null,2,null,3]",
                "3",
                "static class TreeNode { int val; TreeNode left, right; TreeNode(int x) { val = x; } } static long maxDepth(TreeNode t) { return t == null ? 0 : 1 + Math.max(maxDepth(t.left), maxDepth(t.right)); }",
                "");
        problem(
                "merge",
                "",
                "[{\"to\": 4, \"from\": 1}]\n{\"7\": \"x\"}",
                "{\"x\": {\"from\": 1, \"to\": 7}}",
                "record Span(int from, long to) {} Map<Character, Span> merge(List<Span> spans, Map<Integer, Character> names) { return Map.of(names.get(7), new Span(spans.get(0).from(), 7)); }",
                "");
        assertAllPass(6);
    }

    @Test
    void resultsMayShareNodesHoldEmptyListsAndBeLongNumbers() {
        problem(
                "fullTree",
                "",
                "2",
                "[2,1,1,0,0,0,0]",
                "TreeNode fullTree(int n) { TreeNode t = null; for (int i = 0; i <= n; i++) t = new TreeNode(i, t, t); return t; }",
                "def fullTree(self, n):\n t = None\n for i in range(n + 1): t = TreeNode(i, t, t)\n return t");
        problem(
                "split",
                "",
                "head\u00a0=\u00a0[7]",
                "[[7],[]]",
                "List<ListNode> split(ListNode head) { return Arrays.asList(head, null); }",
                "def split(self, head: ListNode) -> List[Optional[ListNode]]:\n return [head, None]");
        problem(
                "next",
                "",
                "9".repeat(5000),
                "1" + "0".repeat(5000),
                "java.math.BigInteger next(java.math.BigInteger n) { return n.add(java.math.BigInteger.ONE); }",
                "def next(self, n):\n return n + 1");
        assertAllPass(6);
    }

    @Test
    void pythonWithoutAllItsTypesPasses() {
        work.write("p/judge.yaml", "method: sort")
                .withCase("1", "[3,1]", "[1,3]")
                .write("p/in_place.py", "def sort(nums):\n def key(x): return x\n nums.sort(key=key)\n return");
        work.write("q/judge.yaml", "method: rest")
                .write("q/1.in", "[3]")
                .write("q/1.ans", "[]")
                .write("q/unhinted.py", "def rest(head: ListNode):\n return head.next")
                .write(
                        "q/renamed.py",
                        "def rest(h):\n '''\n :type head: ListNode\n :rtype: ListNode\n '''\n return h.next")
                .write("q/submissions/accepted/folder/main.py", "def rest(head: ListNode):\n return head.next")
                .write("q/submissions/accepted/folder/venv/lib/a.js", "")
                .write("q/submissions/accepted/folder/cmake-build-debug/CMakeFiles/id.c", "");
        assertAllPass(4);
    }

    private void assertAllPass(int solutions) {
        Results results = work.judge();
        assertThat(results.errors()).isEmpty();
        assertThat(results.failures()).isEmpty();
        assertThat(results.solutions()).hasSize(solutions).allMatch(one -> one.verdict() == Verdict.AC);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a = [[1],[2,3]]  | int[][] f(int[][] a) { a[1][1]++; return a; }         | WA  | result[1][1]: the value differs
            [[2,3],[1]]      | int[][] f(int[][] a) { return a; }                    | WA  | validator_flags: any_order
            [1,3000000000]   | int f(int[] nums) { return 0; }                       | JE  | parameter nums[1] is 3000000000, which is no int
            1 2              | int f(int n) { return 0; }                            | JE  | it has 2 values, for the parameters n
            ["A","f"] [[],[1]] | int f(int n) { return 0; }                          | JE  | as a design problem does
            1                | int g(int n) { return 0; }                            | CE  | no class has a method f
            1                | int f(int n) { return 0; } int f(long n) { return 0; } | CE | f is overloaded
            1                | Solution(int size) {} int f(int n) { return 0; }      | CE  | A design problem
            1                | int f(int n) { return 1 / --n; }                      | RTE | at Solution.f(Main.java:2)
            [1]              | ListNode f(ListNode a) { return a.next = a; }         | RTE | nodes form a cycle
            1                | int f(int n) throws Exception { return Class.forName("org.apache.commons.io.IOUtils").hashCode(); } | RTE | ClassNotFoundException
            """)
    void aFailureSaysWhereItLies(String input, String java, Verdict verdict, String message) {
        problem("f", "", input, "[[1],[2,3]]", java, "");
        SolutionResult result = Workspace.only(work.judge());
        assertThat(result.verdict()).isEqualTo(verdict);
        assertThat(result.message()).contains(message).doesNotContain("import java");
    }

    @Test
    void pythonAsTheSitesTakeItPasses() {
        work.write("p/judge.yaml", "method: insert")
                .withCase("1", "[1,3], 2", "[1,2,3]")
                .write("p/docstring.py", """
        class Solution(object):
            def insert(self, nums, x, lo=0):
                '''
                :type nums: List[int]
                :rtype: None Do not return anything
                '''
                nums.insert(bisect.bisect_left(copy.deepcopy(nums), x, lo), x)
        """)
                .write("p/function.py", """
        class Helper:
            def insert(self): pass
        def insert(nums: "Unknown", x: int):
            return sorted(nums + [x])
        """);

        assertThat(Workspace.assertAsExpected(work.judge())).hasSize(2);
    }

    @Test
    void aPythonMethodsTypesAndPrintsAreSeen() {
        work.write("p/judge.yaml", "method: f")
                .write("p/a.py", "def f(words: List[str]):\n print('looking')\n return 1 // len(words)")
                .withCase("1", "[\"a\", 2]", "0")
                .withCase("2", "[]", "0")
                .withCase("3", "[\"a\"]", "0");
        List<CaseResult> runs = Workspace.only(work.judge()).cases();
        assertThat(runs.get(0).describe()).contains("JE", "parameter words[1] is 2, which is no str");
        assertThat(runs.get(1).describe()).contains("RTE", "\"a.py\", line 3").doesNotContain("driver");
        assertThat(runs.get(2).explain()).contains("[\"a\"]", "looking");
    }

    @Test
    void everyImplementationIsVerifiedStressedAndCompared() throws IOException {
        Path source = work.write("../Sorts.java", """
                package example;
                interface Sorter { void sort(int[] a); }
                abstract class Base implements Sorter { public void sort(int[] a) { sort(a, a.length); } public abstract void sort(int[] a, int n); }
                class Library extends Base { public void sort(int[] a, int n) { java.util.Arrays.sort(a, 0, n); } }
                class Unsigned implements Sorter {
                    public void sort(int[] a) { for (int i = 1; i < a.length; i++) for (int j = i; j > 0 && Integer.compareUnsigned(a[j - 1], a[j]) > 0; ) { int x = a[j]; a[j] = a[--j]; a[j] = x; } }
                }
                """).root().resolve("Sorts.java");
        Path classes = work.root().resolve("classes");
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", "-d", "" + classes, "" + source);
        work.write("p/judge.yaml", "method: sort\nsolutions:\n  - strategies: example.Sorter")
                .write("p/input.spec", "let n: 0..8\na[n]: -9..9")
                .withCase("1", "a = [3,1,2]", "[1,2,3]");
        JudgeConfig config = work.config().project(Project.of(List.of(classes), work.buildDirectory()));
        try (Judge judge = Workspace.open(config)) {
            assertThat(Workspace.assertAsExpected(judge.verify())).containsOnlyKeys("Library", "Unsigned");
            assertThat(judge.stress(
                                    new Selection(),
                                    new StressRequest(work.buildDirectory())
                                            .seed(1)
                                            .maxInputs(60)
                                            .reference("Library")
                                            .timeBudget(Duration.ofHours(1))
                                            .save(true),
                                    JudgeListener.NONE)
                            .passed())
                    .isFalse();
            assertThat(FileTrees.files(work.file("p")).stream()
                            .filter(file -> file.toString().endsWith(".in") && !file.equals(work.file("p/1.in")))
                            .findAny()
                            .orElseThrow())
                    .content()
                    .matches("\\[(0,-1|-1,0)]\n");
            Comparison comparison = judge.compare(
                    new Selection().cases("1"), new CompareRequest().rounds(1).growth(true), JudgeListener.NONE);
            assertThat(comparison.problems().get(0).solutions())
                    .allSatisfy(one -> assertThat(one.callMillis()).isPositive().isLessThan(one.wallMillis()));
            assertThat(comparison.problems().get(0).notes())
                    .anyMatch(note -> note.startsWith("Unsigned gets WA on the generated input of size"));
            assertThat(comparison.passed()).isFalse();
        }
    }
}
