package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.problem.JavaOutline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A conditional jump, and what PIT does to it. */
record Condition(MethodNode method, JumpInsnNode jump, Change change) {
    // In the order of the opcodes, so each is next to its negation.
    private static final List<String> OPERATORS = List.of("==", "!=", "<", ">=", ">", "<=");
    private static final Map<String, String> OTHER_BOUNDARY = Map.of("<", "<=", "<=", "<", ">", ">=", ">=", ">");
    private static final Pattern OPERATOR = Pattern.compile("(?<![-<>=!])(?:[=!]=|[<>]=?)(?![<>=])");
    private static final Pattern TYPE_ARGUMENTS = Pattern.compile("<(?:[A-Z?][\\w.?,\\[\\] <>]*|\\w+\\[[\\[\\]]*)?>");

    enum Change {
        BOUNDARY,
        NEVER_JUMPS,
        ALWAYS_JUMPS;

        static Change of(String mutator) {
            return mutator.endsWith("_IF") ? NEVER_JUMPS : mutator.endsWith("_ELSE") ? ALWAYS_JUMPS : BOUNDARY;
        }
    }

    boolean comparesIntegers() {
        return jump.getOpcode() <= Opcodes.IF_ICMPLE;
    }

    /** Returns the index of the operator under which it jumps. */
    private int operator() {
        int opcode = jump.getOpcode();
        return opcode >= Opcodes.IFNULL ? opcode - Opcodes.IFNULL : (opcode - Opcodes.IFEQ) % OPERATORS.size();
    }

    Set<Integer> differsOn() {
        if (!comparesIntegers()) {
            return Site.ONLY_OUTCOME;
        }
        String jumpsOn = OPERATORS.get(operator());
        boolean isUnequal = jumpsOn.equals("!=");
        Map<Integer, Boolean> jumps = Map.of(
                Site.LESS,
                isUnequal || jumpsOn.contains("<"),
                Site.EQUAL,
                !isUnequal && jumpsOn.contains("="),
                Site.GREATER,
                isUnequal || jumpsOn.contains(">"));
        return change == Change.BOUNDARY
                ? Set.of(Site.EQUAL)
                : jumps.entrySet().stream()
                        .filter(outcome -> outcome.getValue() == (change == Change.NEVER_JUMPS))
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet());
    }

    /** Whether javac jumps on the source's condition or on its negation, only the line can tell. */
    String describe(String line) {
        Optional<String> flag = flag();
        if (flag.isPresent()) {
            return flag.get() + " is taken as "
                    + ((jump.getOpcode() == Opcodes.IFNE) == (change == Change.ALWAYS_JUMPS));
        }
        String written = operatorIn(line).orElse(null);
        if (written == null) {
            return change == Change.BOUNDARY
                    ? "a bound that is tested here moves by one"
                    : "a test that is made here always has the same outcome";
        }
        return change == Change.BOUNDARY
                ? written + " became " + OTHER_BOUNDARY.get(written)
                : "the test with " + written + " is always "
                        + (written.equals(OPERATORS.get(operator())) == (change == Change.ALWAYS_JUMPS));
    }

    private Optional<String> flag() {
        return jump.getOpcode() <= Opcodes.IFNE
                ? ChangeWords.booleanGivenBy(jump.getPrevious(), method)
                : Optional.empty();
    }

    private boolean mayBeWritten(String operator) {
        return OPERATORS.indexOf(operator) / 2 == operator() / 2;
    }

    /** Pairs the line's operators with its jumps in order. If they do not pair, only one that has no rival counts. */
    private Optional<String> operatorIn(String line) {
        String code = TYPE_ARGUMENTS
                .matcher(JavaOutline.withoutCommentsAndLiterals(line))
                .replaceAll("");
        List<String> written = OPERATOR.matcher(code)
                .results()
                .map(MatchResult::group)
                .filter(this::mayBeWritten)
                .toList();
        List<JumpInsnNode> jumps = jumpsOfItsLine().stream()
                .filter(other -> {
                    Condition condition = new Condition(method, other, change);
                    return condition.flag().isEmpty() && condition.operator() / 2 == operator() / 2;
                })
                .toList();
        return written.size() == jumps.size()
                ? Optional.of(written.get(jumps.indexOf(jump)))
                : written.stream().findFirst().filter(first -> written.stream().allMatch(first::equals));
    }

    private List<JumpInsnNode> jumpsOfItsLine() {
        Map<Integer, List<JumpInsnNode>> byLine = new HashMap<>();
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            line = instruction instanceof LineNumberNode mark ? mark.line : line;
            if (instruction instanceof JumpInsnNode other && other.getOpcode() != Opcodes.GOTO) {
                byLine.computeIfAbsent(line, absent -> new ArrayList<>()).add(other);
            }
        }
        return byLine.values().stream()
                .filter(jumps -> jumps.contains(jump))
                .findAny()
                .orElseThrow();
    }
}
