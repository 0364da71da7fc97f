package io.gridjudge.judge.goal.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.BundleRequest;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeaderInlinerTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
    }

    private AuthoringResult bundled() {
        return work.call(
                judge -> judge.bundle(new Selection(), new BundleRequest(work.buildDirectory()), JudgeListener.NONE));
    }

    @Test
    void localHeadersGoInsideOnceAndTheBundleIsJudged() throws IOException {
        work.write("judge.yaml", "languages: {cpp: {compile_options: [-I, '" + work.root() + "/lib']}}")
                .write("../lib/far/base.hpp", "#pragma once\n#include \"../ring.h\"\nint base() { return 1; }")
                .write(
                        "../lib/ring.h",
                        "/* a guard */\n#ifndef RING\n#define RING\n#include <far/base.hpp>\nint ring;\n#endif // RING")
                .write("p/again.inc", "n++;")
                .write("p/late.h", "#pragma once\nint late;")
                .write("p/twice.h", "int twice(int);")
                .write("p/twice.cpp", "#include \"twice.h\"\nint twice(int n) { return 2 * n; }")
                .write("p/a.cpp", """
                        #include <cstdio>
                        #ifdef LOCAL
                        #include "late.h"
                        #include "debug.h"
                        #endif
                        #include "late.h"
                        #include <far/base.hpp> /* a comment
                        #include "again.inc" */
                        #  include "ring.h"
                        #include "twice.h"
                        const char* raw = R"(
                        #include "again.inc"
                        )";
                        int main() {
                            int n = base() + late + ring;
                        #include "again.inc"
                        #include "again.inc"
                            puts(twice(n) == 6 && raw[1] == '#' ? "ok" : "no");
                        }
                        """);
        AuthoringResult result = bundled();
        assertThat(result.failures()).isEmpty();
        Path bundle = work.buildDirectory().resolve("p/Main.cpp");
        assertThat(bundle)
                .content()
                .contains("#include <cstdio>", "#include \"debug.h\"")
                .containsOnlyOnce("int base()")
                .containsOnlyOnce("int ring;")
                .doesNotContain("pragma");
        Workspace site = new Workspace(work.root().resolve("site"))
                .withLimits("time_limit: 20")
                .write("p/a.cpp", Files.readString(bundle));
        assertThat(Workspace.only(site.judge()).verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void aBundleThatStillNeedsAHeaderIsNotWritten() {
        work.write("p/word.h", "#define WORD \"ok\"")
                .write("p/judge.yaml", "languages: {c: {compile_options: ['-I" + work.file("p") + "']}}")
                .write("p/a.c", "#define HEADER <word.h>\n#include HEADER\n" + Workspace.c("puts(WORD);"));
        assertThat(bundled().failures()).singleElement().asString().contains("the bundle gets CE");
        assertThat(work.buildDirectory().resolve("p/Main.c")).doesNotExist();
    }
}
