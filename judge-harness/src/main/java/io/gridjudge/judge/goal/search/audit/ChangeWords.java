package io.gridjudge.judge.goal.search.audit;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.pitest.mutationtest.engine.MutationDetails;

/** Says in the words of the source what PIT has done to an instruction other than a jump. */
final class ChangeWords {
    private static final Pattern ARITHMETIC =
            Pattern.compile("(?i)Replaced (?:integer |long |float |double )?(.*) with (.*)");
    private static final Map<String, String> SIGNS = Map.ofEntries(
            Map.entry("addition", "+"),
            Map.entry("subtraction", "-"),
            Map.entry("multiplication", "*"),
            Map.entry("division", "/"),
            Map.entry("modulus", "%"),
            Map.entry("bitwise and", "&"),
            Map.entry("and", "&"),
            Map.entry("bitwise or", "|"),
            Map.entry("or", "|"),
            Map.entry("xor", "^"),
            Map.entry("shift left", "<<"),
            Map.entry("shift right", ">>"),
            Map.entry("unsigned shift right", ">>>"));

    static String of(MutationDetails mutation, MethodNode method, AbstractInsnNode instruction) {
        String said = mutation.getDescription();
        if (instruction instanceof MethodInsnNode call) {
            return "the call of " + call.name + "() is left out";
        } else if (instruction instanceof IincInsnNode step) {
            return variable(method, step.var, step).map(local -> local.name).orElse("a counter") + " changes by "
                    + -step.incr + ", not by " + step.incr;
        } else if (instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.ARETURN) {
            String value = said.replaceFirst("(?i)^.* with (.*?) for .*", "$1")
                    .replace("&quot;", "\"")
                    .replaceFirst("^0\\.0\\w?$", "0");
            return "it returns " + value + " here";
        } else if (said.startsWith("Substituted ")) {
            return isBoolean(instruction, method)
                    ? (said.endsWith(" 0") ? "true became false" : "false became true")
                    : said.replaceFirst("Substituted (.*) with ", "$1 became ");
        }
        Matcher arithmetic = ARITHMETIC.matcher(said.toLowerCase(Locale.ROOT));
        return arithmetic.matches()
                ? sign(arithmetic.group(1)) + " became " + sign(arithmetic.group(2))
                : said.replace("removed negation", "a minus sign is left out");
    }

    /** A character is a number in a class file, and is shown as the line has it. */
    static String withCharacters(String words, String line) {
        int code = words.matches("\\d{2,3} became \\d{2,3}")
                ? Integer.parseInt(StringUtils.substringBefore(words, " "))
                : 0;
        String literal = "'" + (char) code + "'";
        return code >= ' ' && code < '~' && line.contains(literal)
                ? literal + " became '" + (char) (code + 1) + "'"
                : words;
    }

    private static String sign(String operation) {
        return SIGNS.getOrDefault(operation, operation);
    }

    /** A 0 or a 1 is a boolean if that is what it is stored in, or returned as. */
    private static boolean isBoolean(AbstractInsnNode constant, MethodNode method) {
        AbstractInsnNode use = constant.getNext();
        boolean isZeroOrOne = constant.getOpcode() == Opcodes.ICONST_0 || constant.getOpcode() == Opcodes.ICONST_1;
        return isZeroOrOne
                && switch (use.getOpcode()) {
                    case Opcodes.BASTORE -> true;
                    case Opcodes.IRETURN -> method.desc.endsWith(")Z");
                    case Opcodes.PUTFIELD, Opcodes.PUTSTATIC -> ((FieldInsnNode) use).desc.equals("Z");
                    case Opcodes.ISTORE ->
                        variable(method, ((VarInsnNode) use).var, use.getNext())
                                .filter(local -> local.desc.equals("Z"))
                                .isPresent();
                    default -> false;
                };
    }

    /** Names the boolean that an instruction puts on the stack, if it is one. */
    static Optional<String> booleanGivenBy(AbstractInsnNode instruction, MethodNode method) {
        if (instruction instanceof MethodInsnNode call && call.desc.endsWith(")Z")) {
            return Optional.of("the result of " + call.name + "()");
        } else if (instruction instanceof FieldInsnNode field && field.desc.equals("Z")) {
            return Optional.of(field.name);
        } else if (instruction instanceof VarInsnNode load) {
            return variable(method, load.var, load)
                    .filter(local -> local.desc.equals("Z"))
                    .map(local -> local.name);
        }
        return Optional.ofNullable(Map.of(Opcodes.BALOAD, "the array's element", Opcodes.INSTANCEOF, "instanceof")
                .get(instruction.getOpcode()));
    }

    private static Optional<LocalVariableNode> variable(MethodNode method, int slot, AbstractInsnNode at) {
        InsnList code = method.instructions;
        return Stream.ofNullable(method.localVariables)
                .flatMap(List::stream)
                .filter(local -> local.index == slot
                        && code.indexOf(local.start) <= code.indexOf(at)
                        && code.indexOf(at) <= code.indexOf(local.end))
                .findFirst();
    }
}
