package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunObserver;
import io.gridjudge.judge.engine.run.Instrumentation;
import io.gridjudge.judge.engine.run.Job;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds out on which inputs a mutant could differ from the original, by one run of a copy with {@link Probes} in it. */
final class Coverage {
    private static final String PROBES = "io/gridjudge/judge/goal/search/audit/Probes";
    private static final int VERSION_OFFSET = 6;
    private static final int TIME_FACTOR = 10;

    // Where each site's outcomes start. A site without a probe is not here.
    private final Map<Site, Integer> offsets = new HashMap<>();
    private final Path probed;
    private final int size;

    /** The copy is written to the folder. */
    Coverage(Path folder, ClassFiles classes, List<Mutant> mutants) throws IOException {
        probed = folder;
        mutants.forEach(mutant -> offsets.putIfAbsent(mutant.site(), offsets.size() * Probes.OUTCOMES_PER_SITE));
        size = offsets.size() * Probes.OUTCOMES_PER_SITE;
        Map<String, List<Site>> byClass = offsets.keySet().stream().collect(Collectors.groupingBy(Site::className));
        for (Map.Entry<String, List<Site>> sites : byClass.entrySet()) {
            try {
                writeClass(probed, sites.getKey(), withProbes(classes.parse(sites.getKey()), sites.getValue()));
            } catch (MethodTooLargeException | ClassTooLargeException e) {
                sites.getValue().forEach(offsets::remove);
            }
        }
        // The solution's JVM may be older than the judge's.
        byte[] probes = IOUtils.toByteArray(Coverage.class.getResource("Probes.class"));
        writeClass(
                probed,
                PROBES,
                ByteBuffer.wrap(probes)
                        .putShort(VERSION_OFFSET, (short) Opcodes.V1_8)
                        .array());
    }

    static void writeClass(Path folder, String name, byte[] classFile) throws IOException {
        Path file = folder.resolve(name + ".class");
        PathUtils.createParentDirectories(file);
        Files.write(file, classFile);
    }

    private byte[] withProbes(ClassNode type, List<Site> sites) {
        Map<Site, AbstractInsnNode> instructions = sites.stream()
                .collect(Collectors.toMap(
                        site -> site,
                        site -> type.methods.get(site.method()).instructions.get(site.instruction())));
        instructions.forEach((site, instruction) -> {
            InsnList probe = new InsnList();
            boolean hasOneOperand = site.probe() == Site.Probe.COMPARISON && instruction.getOpcode() <= Opcodes.IFLE;
            if (site.probe() != Site.Probe.REACHED) {
                (hasOneOperand ? List.of(Opcodes.DUP, Opcodes.ICONST_0) : List.of(Opcodes.DUP2))
                        .forEach(opcode -> probe.add(new InsnNode(opcode)));
            }
            probe.add(new LdcInsnNode(offsets.get(site)));
            probe.add(
                    switch (site.probe()) {
                        case REACHED -> new MethodInsnNode(Opcodes.INVOKESTATIC, PROBES, "reached", "(I)V");
                        case COMPARISON -> new MethodInsnNode(Opcodes.INVOKESTATIC, PROBES, "compared", "(III)V");
                        case WIDE_RESULT -> new MethodInsnNode(Opcodes.INVOKESTATIC, PROBES, "gave", "(JI)V");
                    });
            InsnList code = type.methods.get(site.method()).instructions;
            if (site.probe() == Site.Probe.WIDE_RESULT) {
                code.insert(instruction, probe);
            } else {
                code.insertBefore(instruction, probe);
            }
        });
        return ClassFiles.write(type);
    }

    /** Takes the original's time on this input. Where the run tells nothing, every mutant may differ. */
    Predicate<Mutant> on(Job job, double millis) {
        AtomicReference<byte[]> written = new AtomicReference<>(new byte[0]);
        RunObserver reader = new RunObserver() {
            @Override
            public void ended(ProcessSpec spec) throws IOException {
                written.set(ProgramOutput.bytes(spec.directory().resolve(Probes.FILE), 0, size));
            }
        };
        Duration time = Duration.ofMillis(1000 + Math.round(TIME_FACTOR * millis));
        var roomy = new Limits(time, job.limits().memoryKiB(), job.limits().outputBytes() + size, null);
        var instrumentation = new Instrumentation(List.of("-D" + Probes.SIZE_PROPERTY + "=" + size), probed, reader);
        // Each pass would write the file anew.
        boolean isKnown = job.ready().problem.validation().maxPasses() == 1
                && job.withLimits(roomy)
                        .withInstrumentation(instrumentation)
                        .judge()
                        .accepted();
        byte[] seen = Objects.requireNonNull(written.get());
        return mutant -> {
            Integer first = offsets.get(mutant.site());
            return !isKnown
                    || seen.length < size
                    || first == null
                    || mutant.differsOn().stream().anyMatch(outcome -> seen[first + outcome] != 0);
        };
    }
}
