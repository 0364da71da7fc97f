package io.gridjudge.judge.problem;

import java.nio.ByteBuffer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** What a class file says about launching it. Names are binary names, as in {@code a.Outer$Inner}. */
public record CompiledClass(String name, String superclass, String sourceFile, boolean isPublic, boolean declaresMain) {
    private static final int VERSION_OFFSET = 6;
    private static final int PUBLIC_STATIC = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
    private static final String WITH_ARGUMENTS = "([Ljava/lang/String;)V";

    public static CompiledClass read(byte[] classFile) {
        ByteBuffer bytes = ByteBuffer.wrap(classFile.clone());
        boolean hasInstanceMains = bytes.getShort(VERSION_OFFSET) >= Opcodes.V25;
        // ASM refuses versions newer than itself, though the few fields read here never change.
        ClassReader reader = new ClassReader(
                bytes.putShort(VERSION_OFFSET, (short) Opcodes.V17).array());
        ClassNode type = new ClassNode();
        reader.accept(type, ClassReader.SKIP_CODE);
        boolean declaresMain = type.methods.stream().anyMatch(method -> isEntry(method, hasInstanceMains));
        String superclass = String.valueOf(type.superName).replace('/', '.');
        boolean isPublic = (type.access & Opcodes.ACC_PUBLIC) != 0;
        return new CompiledClass(type.name.replace('/', '.'), superclass, "" + type.sourceFile, isPublic, declaresMain);
    }

    private static boolean isEntry(MethodNode method, boolean hasInstanceMains) {
        boolean isClassic = (method.access & PUBLIC_STATIC) == PUBLIC_STATIC && method.desc.equals(WITH_ARGUMENTS);
        boolean fits = method.desc.equals(WITH_ARGUMENTS) || method.desc.equals("()V");
        return method.name.equals("main")
                && (hasInstanceMains ? fits && (method.access & Opcodes.ACC_PRIVATE) == 0 : isClassic);
    }
}
