package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;

/** The slips of contest code that PIT lacks: a long that is worked out or read as an int, an array that is a little too small,
 * and a maximum or minimum that is forgotten. */
record ContestSlips(ClassFiles classes, String className) {
    private static final Map<Integer, String> LONG_OPERATORS =
            Map.of(Opcodes.LADD, "+", Opcodes.LSUB, "-", Opcodes.LMUL, "*", Opcodes.LSHL, "<<");
    // A fixed size mostly has a few elements to spare.
    private static final int MIN_SIZE_WITH_SPARE = 100;

    List<Mutant> mutants() {
        List<Mutant> mutants = new ArrayList<>();
        List<MethodNode> methods = classes.parse(className).methods;
        for (int method = 0; method < methods.size(); method++) {
            int line = 0;
            InsnList code = methods.get(method).instructions;
            for (AbstractInsnNode instruction : code) {
                line = instruction instanceof LineNumberNode mark ? mark.line : line;
                for (Slip slip : slipsAt(instruction)) {
                    Site site = new Site(className, method, code.indexOf(instruction), slip.probe());
                    mutants.add(
                            new Mutant(site, Site.ONLY_OUTCOME, line, text -> slip.words(), () -> changed(site, slip)));
                }
            }
        }
        return mutants;
    }

    /** The instructions go after a long's instruction, and before any other. */
    private record Slip(String words, Site.Probe probe, Supplier<List<AbstractInsnNode>> instructions) {}

    private static List<Slip> slipsAt(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (LONG_OPERATORS.containsKey(opcode)) {
            return List.of(cutToInt(LONG_OPERATORS.get(opcode) + " is worked out in int, not long"));
        } else if (instruction instanceof MethodInsnNode call
                && call.name.matches("(parse|next|read)Long")
                && call.desc.endsWith(")J")) {
            return List.of(cutToInt("the result of " + call.name + "() is cut to an int"));
        } else if (instruction instanceof MethodInsnNode call
                && (call.owner + "." + call.name + call.desc).matches("java/lang/Math\\.(max|min)\\((II|JJ|DD)\\).")) {
            return onlyOneArgument(call);
        } else if (instruction instanceof MultiANewArrayInsnNode array && array.dims == 2) {
            Slip rows = new Slip(
                    "the array has 1 row less",
                    Site.Probe.REACHED,
                    () -> List.of(
                            new InsnNode(Opcodes.SWAP),
                            new LdcInsnNode(1),
                            new InsnNode(Opcodes.ISUB),
                            new InsnNode(Opcodes.SWAP)));
            return List.of(rows, shorter("each row of the array", 1));
        }
        // An array that is filled at once, as for varargs, would only crash.
        boolean isArray = opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY || opcode == Opcodes.MULTIANEWARRAY;
        if (!isArray || MadeUpCode.isInitializedArray(instruction)) {
            return List.of();
        }
        int size = constantGivenBy(instruction.getPrevious());
        return size < MIN_SIZE_WITH_SPARE
                ? List.of(shorter("the array", 1))
                : List.of(shorter("the array", 1), shorter("the array", size / 10));
    }

    private static int constantGivenBy(AbstractInsnNode instruction) {
        return instruction instanceof IntInsnNode small
                ? small.operand
                : instruction instanceof LdcInsnNode large && large.cst instanceof Integer value ? value : 0;
    }

    /** Passes the one argument twice. */
    private static List<Slip> onlyOneArgument(MethodInsnNode call) {
        boolean isInt = call.desc.endsWith("I");
        List<Integer> first = isInt ? List.of(Opcodes.POP, Opcodes.DUP) : List.of(Opcodes.POP2, Opcodes.DUP2);
        List<Integer> second = isInt
                ? List.of(Opcodes.SWAP, Opcodes.POP, Opcodes.DUP)
                : List.of(Opcodes.DUP2_X2, Opcodes.POP2, Opcodes.POP2, Opcodes.DUP2);
        return Stream.of(first, second)
                .map(opcodes -> new Slip(
                        call.name + "() always gives its " + (opcodes.equals(first) ? "first" : "second") + " argument",
                        Site.Probe.REACHED,
                        () -> opcodes.stream()
                                .<AbstractInsnNode>map(InsnNode::new)
                                .toList()))
                .toList();
    }

    private static Slip cutToInt(String words) {
        return new Slip(
                words, Site.Probe.WIDE_RESULT, () -> List.of(new InsnNode(Opcodes.L2I), new InsnNode(Opcodes.I2L)));
    }

    private static Slip shorter(String what, int elements) {
        return new Slip(
                what + " is " + Quantities.count(elements, "element") + " shorter",
                Site.Probe.REACHED,
                () -> List.of(new LdcInsnNode(elements), new InsnNode(Opcodes.ISUB)));
    }

    private byte[] changed(Site site, Slip slip) {
        ClassNode type = classes.parse(className);
        InsnList code = type.methods.get(site.method()).instructions;
        AbstractInsnNode instruction = code.get(site.instruction());
        AbstractInsnNode next = slip.probe() == Site.Probe.WIDE_RESULT ? instruction.getNext() : instruction;
        slip.instructions().get().forEach(added -> code.insertBefore(next, added));
        return ClassFiles.write(type);
    }
}
