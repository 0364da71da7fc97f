package io.gridjudge.judge.problem;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What a class file says about launching it. Names are binary names, as in {@code a.Outer$Inner}. */
public record CompiledClass(
        String name,
        List<String> supertypes,
        String sourceFile,
        boolean isPublic,
        boolean isInterface,
        boolean isAbstract,
        boolean canBeCreated,
        Main ownMain,
        List<Member> methods) {
    private static final int VERSION_OFFSET = 6;
    private static final int PUBLIC_STATIC = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
    private static final String WITH_ARGUMENTS = "([Ljava/lang/String;)V";
    private static final String WITHOUT_ARGUMENTS = "()V";

    /** The kind of main method that a class declares. */
    public enum Main {
        NONE,
        STATIC,
        /** Since Java 25. The launcher creates an object to call it on. */
        INSTANCE
    }

    /** A method that its source declares. */
    public record Member(String name, String descriptor, int access) {
        public boolean isStatic() {
            return has(access, Opcodes.ACC_STATIC);
        }

        public boolean isAbstract() {
            return has(access, Opcodes.ACC_ABSTRACT);
        }

        public boolean isPublic() {
            return has(access, Opcodes.ACC_PUBLIC);
        }

        public boolean isPrivate() {
            return has(access, Opcodes.ACC_PRIVATE);
        }

        public int parameterCount() {
            return Type.getArgumentCount(descriptor);
        }
    }

    public static CompiledClass read(byte[] classFile) {
        ByteBuffer bytes = ByteBuffer.wrap(classFile.clone());
        boolean hasInstanceMains = bytes.getShort(VERSION_OFFSET) >= Opcodes.V25;
        // ASM refuses versions newer than itself, though the few fields read here never change.
        ClassReader reader = new ClassReader(
                bytes.putShort(VERSION_OFFSET, (short) Opcodes.V17).array());
        Outline outline = new Outline();
        reader.accept(outline, ClassReader.SKIP_CODE);
        Main main = outline.methods.stream()
                .filter(method -> isEntry(method, hasInstanceMains))
                .min(Comparator.comparing(method -> method.descriptor.equals(WITHOUT_ARGUMENTS)))
                .map(method -> method.isStatic() ? Main.STATIC : Main.INSTANCE)
                .orElse(Main.NONE);
        int access = reader.getAccess();
        boolean canBeCreated = !has(access, Opcodes.ACC_ABSTRACT)
                && outline.methods.stream()
                        .anyMatch(method -> method.name.equals("<init>")
                                && method.descriptor.equals(WITHOUT_ARGUMENTS)
                                && !method.isPrivate());
        Stream<String> supertypes =
                Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces()));
        return new CompiledClass(
                reader.getClassName().replace('/', '.'),
                supertypes.map(name -> name.replace('/', '.')).toList(),
                outline.sourceFile,
                has(access, Opcodes.ACC_PUBLIC),
                has(access, Opcodes.ACC_INTERFACE),
                has(access, Opcodes.ACC_ABSTRACT),
                canBeCreated,
                main,
                outline.methods.stream()
                        .filter(method -> !has(method.access, Opcodes.ACC_SYNTHETIC) && !method.name.startsWith("<"))
                        .toList());
    }

    /** ASM's own tree of a class is forty classes to load, too old for a class archive. */
    private static final class Outline extends ClassVisitor {
        final List<Member> methods = new ArrayList<>();
        String sourceFile = "null";

        Outline() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitSource(@Nullable String source, @Nullable String debug) {
            sourceFile = "" + source;
        }

        @Override
        public @Nullable MethodVisitor visitMethod(
                int access, String name, String descriptor, @Nullable String signature, String @Nullable [] thrown) {
            methods.add(new Member(name, descriptor, access));
            return null;
        }
    }

    private static boolean isEntry(Member method, boolean hasInstanceMains) {
        boolean isClassic = has(method.access, PUBLIC_STATIC) && method.descriptor.equals(WITH_ARGUMENTS);
        boolean fits = method.descriptor.equals(WITH_ARGUMENTS) || method.descriptor.equals(WITHOUT_ARGUMENTS);
        return method.name.equals("main") && (hasInstanceMains ? fits && !method.isPrivate() : isClassic);
    }

    private static boolean has(int access, int flags) {
        return (access & flags) == flags;
    }

    /** Tells whether {@code java} can start it, by a main method of its own or an inherited one. */
    public boolean canBeLaunched(IOFunction<String, Optional<CompiledClass>> classes) throws IOException {
        Deque<CompiledClass> types = new ArrayDeque<>(List.of(this));
        Set<String> seen = new HashSet<>();
        while (!types.isEmpty()) {
            CompiledClass type = types.removeFirst();
            // An interface does not hand down its static methods.
            if (type.ownMain == Main.STATIC
                    ? type.name.equals(name) || !type.isInterface
                    : type.ownMain == Main.INSTANCE) {
                return type.ownMain == Main.STATIC || canBeCreated;
            }
            for (String supertype : type.supertypes) {
                if (seen.add(supertype)) {
                    classes.apply(supertype).ifPresent(types::add);
                }
            }
        }
        return false;
    }
}
