package io.gridjudge.judge.engine.warm;

import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites the calls that would end a JVM, or wait for its end, into calls of {@link WarmMain}. */
final class ExitRedirect {

    private static final Set<String> CALLS = Set.of(
            "java/lang/System.exit",
            "java/lang/Runtime.exit",
            "java/lang/Runtime.halt",
            "java/lang/Runtime.addShutdownHook");

    private ExitRedirect() {}

    /** Writes a copy of a folder's classes. One that is too new to be read is copied as it is, and its exit then costs a JVM. */
    static void copyClasses(Path from, Path to) throws IOException {
        Files.createDirectories(to);
        for (Path file : FileTrees.files(from)) {
            if (file.toString().endsWith(".class")) {
                Path copy = to.resolve(from.relativize(file));
                PathUtils.createParentDirectories(copy);
                byte[] original = Files.readAllBytes(file);
                try {
                    Files.write(copy, redirected(original));
                } catch (IllegalArgumentException tooNew) {
                    Files.write(copy, original);
                }
            }
        }
    }

    private static byte[] redirected(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, 0);
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call && CALLS.contains(call.owner + "." + call.name)) {
                    call.desc = call.getOpcode() == Opcodes.INVOKESTATIC
                            ? call.desc
                            : "(L" + call.owner + ";" + call.desc.substring(1);
                    call.owner = Type.getInternalName(WarmMain.class);
                    call.setOpcode(Opcodes.INVOKESTATIC);
                }
            }
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }
}
