package io.gridjudge.judge.goal.search.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.MethodMutatorFactory;
import org.pitest.mutationtest.engine.gregor.mutators.ConditionalsBoundaryMutator;
import org.pitest.mutationtest.engine.gregor.mutators.IncrementsMutator;
import org.pitest.mutationtest.engine.gregor.mutators.InlineConstantMutator;
import org.pitest.mutationtest.engine.gregor.mutators.InvertNegsMutator;
import org.pitest.mutationtest.engine.gregor.mutators.MathMutator;
import org.pitest.mutationtest.engine.gregor.mutators.RemoveConditionalMutator;
import org.pitest.mutationtest.engine.gregor.mutators.VoidMethodCallMutator;
import org.pitest.mutationtest.engine.gregor.mutators.returns.BooleanFalseReturnValsMutator;
import org.pitest.mutationtest.engine.gregor.mutators.returns.BooleanTrueReturnValsMutator;
import org.pitest.mutationtest.engine.gregor.mutators.returns.EmptyObjectReturnValsMutator;
import org.pitest.mutationtest.engine.gregor.mutators.returns.NullReturnValsMutator;
import org.pitest.mutationtest.engine.gregor.mutators.returns.PrimitiveReturnsMutator;

/** The mutants that PIT makes of a class. */
final class PitMutants {
    private final ClassFiles classes;
    private final GregorMutater mutater;

    PitMutants(ClassFiles classes) {
        this.classes = classes;
        // A negated condition is left out: a case that catches it being always true or always false catches that too.
        List<MethodMutatorFactory> mutators = new ArrayList<>(List.of(
                ConditionalsBoundaryMutator.CONDITIONALS_BOUNDARY,
                IncrementsMutator.INCREMENTS,
                InvertNegsMutator.INVERT_NEGS,
                MathMutator.MATH,
                VoidMethodCallMutator.VOID_METHOD_CALLS,
                new InlineConstantMutator(),
                BooleanFalseReturnValsMutator.FALSE_RETURNS,
                BooleanTrueReturnValsMutator.TRUE_RETURNS,
                EmptyObjectReturnValsMutator.EMPTY_RETURNS,
                NullReturnValsMutator.NULL_RETURNS,
                PrimitiveReturnsMutator.PRIMITIVE_RETURNS));
        for (RemoveConditionalMutator.Choice kind : RemoveConditionalMutator.Choice.values()) {
            mutators.addAll(
                    List.of(new RemoveConditionalMutator(kind, true), new RemoveConditionalMutator(kind, false)));
        }
        mutater = new GregorMutater(classes::find, method -> true, mutators);
    }

    List<Mutant> of(String className) {
        List<MethodNode> methods = classes.parse(className).methods;
        List<String> signatures =
                methods.stream().map(method -> method.name + method.desc).toList();
        List<Mutant> mutants = new ArrayList<>();
        for (MutationDetails found : mutater.findMutations(ClassName.fromString(className))) {
            int method = signatures.indexOf(
                    found.getMethod() + found.getId().getLocation().getMethodDesc());
            AbstractInsnNode instruction = methods.get(method).instructions.get(found.getInstructionIndex());
            Supplier<byte[]> classFile =
                    () -> mutater.getMutation(found.getId()).getBytes();
            if (MadeUpCode.includes(instruction)) {
                continue;
            }
            if (instruction instanceof JumpInsnNode jump) {
                Condition condition = new Condition(methods.get(method), jump, Condition.Change.of(found.getMutator()));
                Site site = new Site(
                        className,
                        method,
                        found.getInstructionIndex(),
                        condition.comparesIntegers() ? Site.Probe.COMPARISON : Site.Probe.REACHED);
                mutants.add(
                        new Mutant(site, condition.differsOn(), found.getLineNumber(), condition::describe, classFile));
            } else {
                String words = ChangeWords.of(found, methods.get(method), instruction);
                mutants.add(new Mutant(
                        new Site(className, method, found.getInstructionIndex(), Site.Probe.REACHED),
                        Site.ONLY_OUTCOME,
                        found.getLineNumber(),
                        line -> ChangeWords.withCharacters(words, line),
                        classFile));
            }
        }
        return mutants;
    }
}
