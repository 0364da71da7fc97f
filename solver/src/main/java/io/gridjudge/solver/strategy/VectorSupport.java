package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether this JVM can run {@link VectorSearch}. Finding out takes a while, so only who needs to know loads this class. */
public final class VectorSupport {
    private static final String MODULE = "jdk.incubator.vector";
    /** The release that the vector code is written against and tested on. */
    private static final int FIRST_JDK = 25;

    /** What the JVM lacks, or null. */
    private static final @Nullable String NEED = findNeed();

    private VectorSupport() {}

    public static boolean hasVectors() {
        return NEED == null;
    }

    /** Says which code {@link Lanes} runs, and why. */
    public static String description() {
        return NEED == null
                ? "Lanes, in " + VectorSearch.LANES * Integer.SIZE + "-bit vectors"
                : "Lanes, in scalar code: vectors need " + NEED;
    }

    private static @Nullable String findNeed() {
        if (Runtime.version().feature() < FIRST_JDK) {
            return "JDK " + FIRST_JDK + " or later";
        } else if (!hasOptimisingCompiler()) {
            return "HotSpot's optimising compiler";
        }
        Module module = findModule();
        if (module == null) {
            return "the start script, or the JVM option --add-modules " + MODULE;
        }
        VectorSupport.class.getModule().addReads(module);
        try {
            if (VectorSearch.LANES != 8 && VectorSearch.LANES != 16) {
                return "a processor with vectors of 256 or 512 bits, such as AVX2's";
            }
            // One small search links every call.
            new FrontierSolver(Lexicon.of(List.of("A")), Rules.standard(), true, "").scores(List.of(Board.of("A")));
            return null;
        } catch (LinkageError e) {
            // The API is not final, so a later JDK may change it.
            return "a Vector API like that of JDK " + FIRST_JDK + " (" + e + ")";
        }
    }

    /**
     * With {@code --add-modules}, the JVM starts slowly and prints a warning. So the start script lets it load the module
     * later, as the JDK does for its agents.
     */
    private static @Nullable Module findModule() {
        try {
            Module module = ModuleLayer.boot().findModule(MODULE).orElse(null);
            return module != null
                    ? module
                    : (Module) Class.forName("jdk.internal.module.Modules")
                            .getMethod("loadModule", String.class)
                            .invoke(null, MODULE);
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }

    private static boolean hasOptimisingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return System.getProperty("java.vm.name", "").endsWith("Server VM")
                && !mode.contains("interpreted")
                && !mode.contains("emulated-client");
    }
}
