package io.gridjudge.judge.problem;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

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
        boolean[] main = {false};
        String[] source = {""};
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public void visitSource(String file, String debug) {
                        source[0] = String.valueOf(file);
                    }

                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        main[0] |= name.equals("main") && isEntry(access, descriptor, hasInstanceMains);
                        return null;
                    }
                },
                ClassReader.SKIP_CODE);
        return new CompiledClass(
                reader.getClassName().replace('/', '.'),
                String.valueOf(reader.getSuperName()).replace('/', '.'),
                source[0],
                (reader.getAccess() & Opcodes.ACC_PUBLIC) != 0,
                main[0]);
    }

    private static boolean isEntry(int access, String descriptor, boolean hasInstanceMains) {
        return hasInstanceMains
                ? (access & Opcodes.ACC_PRIVATE) == 0 && (descriptor.equals(WITH_ARGUMENTS) || descriptor.equals("()V"))
                : (access & PUBLIC_STATIC) == PUBLIC_STATIC && descriptor.equals(WITH_ARGUMENTS);
    }
}
