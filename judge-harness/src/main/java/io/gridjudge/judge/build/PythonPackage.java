package io.gridjudge.judge.build;

import io.gridjudge.judge.format.PythonModules;
import io.gridjudge.judge.problem.Code;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A folder with {@code __init__.py} and {@code __main__.py} runs as a module, so that it can import from itself with a dot. */
final class PythonPackage {
    // The package's own folder is searched too, as it is for any other program of several files.
    private static final String STARTER = """
        import os, runpy, sys
        above = os.path.dirname(os.path.abspath(__file__))
        [name] = [entry for entry in os.listdir(above) if os.path.isfile(os.path.join(above, entry, "__main__.py"))]
        sys.path[:0] = [above, os.path.join(above, name)]
        runpy.run_module(name, run_name="__main__", alter_sys=True)
        """;

    static boolean is(Code.Sources sources) {
        return sources.language().isCalled("py")
                && sources.entry() == null
                && sources.files().keySet().containsAll(List.of("__init__.py", "__main__.py"));
    }

    /** A package must hide neither one of its own modules nor one of Python's. */
    static String nameOf(Code.Sources sources) {
        String name = ("" + sources.location().getFileName()).replace('.', '_');
        return (sources.files().containsKey(name + ".py") || PythonModules.has(name)) ? name + "_package" : name;
    }

    /** Returns the file to run. */
    static Path writeStarter(BuildDirectory directory) throws IOException {
        return BuildDirectory.write(directory.folder.resolve("start-package.py"), STARTER);
    }
}
