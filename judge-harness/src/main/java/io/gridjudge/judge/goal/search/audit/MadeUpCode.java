package io.gridjudge.judge.goal.search.audit;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Knows the instructions that javac adds for an initializer, a boolean or a switch on a string. Nobody could make that slip in a source. */
final class MadeUpCode {
    // From the constant that starts a switch on a string to its call of hashCode.
    private static final int STEPS_TO_HASH_CODE = 3;

    static boolean includes(AbstractInsnNode instruction) {
        List<AbstractInsnNode> before =
                real(instruction, AbstractInsnNode::getPrevious).limit(2).toList();
        AbstractInsnNode after =
                real(instruction, AbstractInsnNode::getNext).findFirst().orElse(instruction);
        boolean isConstant = instruction.getOpcode() >= Opcodes.ICONST_0 && instruction.getOpcode() <= Opcodes.SIPUSH;
        return isInStringSwitch(instruction)
                || (isConstant
                        && (isInitializedArray(after)
                                || (before.size() == 2
                                        && (isIndex(before) || isValueOfCondition(instruction, before, after)))));
    }

    /** Tells whether an instruction makes an array that is then filled from its first element on. */
    static boolean isInitializedArray(AbstractInsnNode array) {
        return (array.getOpcode() == Opcodes.NEWARRAY || array.getOpcode() == Opcodes.ANEWARRAY)
                && array.getNext().getOpcode() == Opcodes.DUP
                && array.getNext().getNext().getOpcode() == Opcodes.ICONST_0;
    }

    private static boolean isIndex(List<AbstractInsnNode> before) {
        int earlier = before.get(1).getOpcode();
        return before.get(0).getOpcode() == Opcodes.DUP
                && ((earlier >= Opcodes.IASTORE && earlier <= Opcodes.SASTORE) || isInitializedArray(before.get(1)));
    }

    private static boolean isValueOfCondition(
            AbstractInsnNode constant, List<AbstractInsnNode> before, AbstractInsnNode after) {
        return constant.getOpcode() == Opcodes.ICONST_0
                ? before.get(0).getOpcode() == Opcodes.GOTO && before.get(1).getOpcode() == Opcodes.ICONST_1
                : constant.getOpcode() == Opcodes.ICONST_1
                        && after.getOpcode() == Opcodes.GOTO
                        && before.get(0) instanceof JumpInsnNode;
    }

    /** Such a switch is two: the first, on the hash code, finds the number of the case for the second. */
    private static boolean isInStringSwitch(AbstractInsnNode instruction) {
        Optional<AbstractInsnNode> hashCode = instruction.getOpcode() == Opcodes.ICONST_M1
                ? real(instruction, AbstractInsnNode::getNext)
                        .skip(STEPS_TO_HASH_CODE - 1)
                        .findFirst()
                : real(instruction, AbstractInsnNode::getPrevious)
                        .filter(MadeUpCode::isSwitch)
                        .findFirst()
                        .map(AbstractInsnNode::getPrevious);
        return hashCode.orElse(instruction) instanceof MethodInsnNode call
                && call.owner.equals("java/lang/String")
                && call.name.equals("hashCode")
                && isSwitch(call.getNext());
    }

    private static boolean isSwitch(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.TABLESWITCH || instruction.getOpcode() == Opcodes.LOOKUPSWITCH;
    }

    /** Steps over labels, frames and line numbers. */
    private static Stream<AbstractInsnNode> real(AbstractInsnNode from, UnaryOperator<AbstractInsnNode> step) {
        return Stream.iterate(step.apply(from), Objects::nonNull, step).filter(one -> one.getOpcode() >= 0);
    }
}
