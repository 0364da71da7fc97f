package io.gridjudge.judge.engine.program;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a compiler has made of one program before, if that has been kept. */
public interface KeptBuild {
    KeptBuild NONE = (folder, compiler) -> compiler.get();

    /**
     * Has the compiler add its files to the folder, or adds those that it has made before.
     *
     * @param compiler returns what it has read beside the sources; or null if that is unknown, and then nothing is kept
     */
    @Nullable
    List<Path> compile(Path folder, Compiler compiler) throws IOException;

    interface Compiler {
        @Nullable
        List<Path> get() throws IOException;
    }
}
