package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.engine.process.RunObserver;
import io.gridjudge.judge.engine.sandbox.Confinement;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a debugger, a profiler or an audit adds to the runs of a solution. Such a run is repeated only with other heap settings.
 *
 * @param classes a folder of classes that take the place of the solution's own
 */
public record Instrumentation(
        List<String> jvmOptions, @Nullable Path classes, RunObserver observer, boolean needsNetwork) {
    static final Instrumentation NONE = new Instrumentation(List.of(), RunObserver.NONE);

    public Instrumentation(List<String> jvmOptions, RunObserver observer) {
        this(jvmOptions, null, observer);
    }

    public Instrumentation(List<String> jvmOptions, @Nullable Path classes, RunObserver observer) {
        this(jvmOptions, classes, observer, false);
    }

    Confinement applyTo(Confinement confinement) {
        Confinement wider = classes == null ? confinement : confinement.reading(List.of(classes));
        return needsNetwork ? wider.withNetwork() : wider;
    }

    List<String> applyTo(List<String> command) {
        List<String> instrumented = new ArrayList<>(command);
        if (classes != null) {
            int classPath = command.lastIndexOf("-cp") + 1;
            instrumented.set(classPath, classes + File.pathSeparator + command.get(classPath));
        }
        instrumented.addAll(1, jvmOptions);
        return instrumented;
    }
}
