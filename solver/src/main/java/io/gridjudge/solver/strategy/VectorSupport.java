package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which {@link PathSearch} runs, and why. */
public final class VectorSupport {
    private static final String MODULE = "jdk.incubator.vector";
    /** The release that the vector code is written against and tested on. */
    private static final int FIRST_JDK = 25;

    private static @Nullable VectorSupport ofThisJvm;

    private final boolean hasVectors;
    private final String description;

    private VectorSupport(boolean hasVectors, String description) {
        this.hasVectors = hasVectors;
        this.description = description;
    }

    static VectorSupport none(String description) {
        return new VectorSupport(false, description);
    }

    public static synchronized VectorSupport ofThisJvm() {
        if (ofThisJvm == null) {
            ofThisJvm = detect();
        }
        return ofThisJvm;
    }

    private static VectorSupport detect() {
        if (Runtime.version().feature() < FIRST_JDK) {
            return lacking("JDK " + FIRST_JDK + " or later");
        } else if (!hasOptimisingCompiler()) {
            return lacking("HotSpot's optimising compiler");
        }
        Module module = findModule();
        if (module == null) {
            return lacking("the start script, or the JVM option --add-modules " + MODULE);
        }
        VectorSupport.class.getModule().addReads(module);
        try {
            return load();
        } catch (LinkageError e) {
            // The API is not final, so a later JDK may change it.
            return lacking("a Vector API like that of JDK " + FIRST_JDK + " (" + e + ")");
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

    private static VectorSupport load() {
        int bits = VectorSearch.bits();
        if (bits != 256 && bits != 512) {
            return lacking("a processor with vectors of 256 or 512 bits, such as AVX2's");
        }
        VectorSupport support = new VectorSupport(true, "Lanes, in " + bits + "-bit vectors");
        // One small search links every call.
        byte[] word = {'A', 'B', 'C', '\n'};
        new FrontierSolver(Lexicon.ofUtf8Lines(word, 0, word.length), Rules.standard(), support)
                .scores(List.of(Board.of("ABC")));
        return support;
    }

    private static VectorSupport lacking(String need) {
        return none("Lanes, in scalar code: vectors need " + need);
    }

    public boolean hasVectors() {
        return hasVectors;
    }

    PathSearch newSearch(FlatTrie trie) {
        return hasVectors ? new VectorSearch(trie) : new ScalarSearch(trie);
    }

    @Override
    public String toString() {
        return description;
    }
}
