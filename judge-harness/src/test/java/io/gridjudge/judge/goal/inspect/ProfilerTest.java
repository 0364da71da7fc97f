package io.gridjudge.judge.goal.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Profile;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class ProfilerTest {
    private static final String SLOW = """
            class Solution {
                static long[] kept;
                public static void main(String[] args) throws Exception {
                    long sum = 0;
                    for (long left = System.in.read() == 'i' ? 1 : 1L << 40; left > 0; left--) {
                        kept = new long[1000];
                        sum += lib.Mixer.mix(left);
                    }
                    System.out.println(sum != 1 ? "ok" : "");
                }
            }
            """;
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder.resolve("a, b")).withLimits("time_limit: 1");
    }

    @Test
    void aSolutionThatTimesOutIsProfiledOnThatCase() throws IOException {
        work.withCase("2", "x", "ok")
                .write("p/judge.yaml", "encoding: cp949")
                .write("p/<b>.java", SLOW)
                .write("../shared/lib/Mixer.java", """
                package lib;
                public class Mixer { public static long mix(long x) {
                    for (int i = 0; i < 20_000; i++) x = x * 31 ^ x >>> 7; // 느림
                    return x; } }
                """.getBytes("x-windows-949"));

        Profile profile = Workspace.call(
                work.config().sourcepath(List.of(work.root().resolve("shared"))),
                judge -> judge.profile(new Selection(), JudgeListener.NONE));

        assertThat(profile.run())
                .extracting(CaseResult::name, CaseResult::verdict)
                .containsExactly("2", Verdict.TLE);
        assertThat(profile.isCutOff()).isTrue();
        assertThat(profile.methods().get(0).name()).isEqualTo("lib.Mixer.mix");
        assertThat(profile.lines().get(0).line())
                .isEqualTo(new Profile.SourceLine(
                        "lib/Mixer.java", 3, "for (int i = 0; i < 20_000; i++) x = x * 31 ^ x >>> 7; // 느림"));
        assertThat(profile.allocations().get(0))
                .extracting(Profile.Allocation::line, Profile.Allocation::type)
                .containsExactly(new Profile.SourceLine("<b>.java", 6, "kept = new long[1000];"), "long[]");
        assertThat(new Reports(work.root(), FrontEnd.LIBRARY).write(profile))
                .content(UTF_8)
                .contains("&lt;b&gt;.java: TLE on 2")
                .doesNotContain("<b>.java");
    }

    @Test
    void timeInWritingCountsForTheLineThatPrints() {
        work.withLimits("time_limit: 20")
                .write(
                        "p/Main.java",
                        Workspace.java("for (int i = 0; i < 500_000; i++) System.out.println(i);\nSystem.exit(0);"));

        Profile profile = work.call(judge -> judge.profile(new Selection(), JudgeListener.NONE));

        assertThat(profile.isCutOff()).isFalse();
        assertThat(profile.lines().get(0).line().text()).endsWith("println(i);");
        assertThat(profile.methods())
                .extracting(Profile.HotMethod::name)
                .contains("java.io.FileOutputStream.writeBytes");
    }

    @Test
    void anotherLanguageGetsAClearMessage() {
        work.write("p/a.py", "");

        assertThatThrownBy(() -> work.call(judge -> judge.profile(new Selection(), JudgeListener.NONE)))
                .hasMessageStartingWith("only Java can be profiled, and a.py is in python3; use");
    }

    @Test
    void timeInCopyingArraysIsNotLost() {
        work.write(
                "p/Main.java",
                Workspace.java(
                        "var all = new ArrayList<Integer>(); for (int i = 0; i < 3_000_000; i++) all.add(7);\nwhile (all.size() > 0) all.remove(0);"));

        Profile profile = work.call(judge -> judge.profile(new Selection(), JudgeListener.NONE));

        assertThat(profile.lines().get(0).line().text()).endsWith("all.remove(0);");
    }
}
