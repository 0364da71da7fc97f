package io.gridjudge.judge.goal.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.AddRequest;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What one program writes reaches neither the user's files nor another run. */
class IsolationTest {
    private Workspace work;

    @BeforeEach
    void start(@TempDir Path folder) {
        work = new Workspace(folder).withLimits("time_limit: 20");
    }

    @ParameterizedTest
    @EnumSource
    void solutionsAndValidatorsWriteOnlyToCopiesOfTheCase(Meter meter) {
        work.write("p/1.files/word", "in")
                .write("p/a.sh", "echo spoilt >/dev/stdin; echo spoilt >word; echo ok")
                .write("p/b.sh", "read first; [ $first = in -a $(cat word) = in ] && echo ok")
                .write("p/input_validators/v.sh", "echo spoilt >/dev/stdin; exit 42")
                .write(
                        "p/output_validator/v.sh",
                        "read said; read right <\"$2\"; echo spoilt | tee \"$1\" >\"$2\"; [ $said = $right ] && exit 42; exit 43");

        Workspace.assertAsExpected(Workspace.call(work.config().meter(meter).threads(1), Judge::verify));

        assertThat(work.file("p/1.in")).hasContent("in");
        assertThat(work.file("p/1.ans")).hasContent("ok");
        assertThat(work.file("p/1.files/word")).hasContent("in");
    }

    @Test
    void standardInputCanBeMappedAndSought() {
        work.write(
                "p/a.c",
                Workspace.c(
                        "char* in = mmap(0, 3, PROT_READ, MAP_PRIVATE, 0, 0); puts(lseek(0, 0, SEEK_END) == 3 && in[1] == 'n' ? \"ok\" : \"no\");"));

        Workspace.assertAsExpected(work.judge());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aRunSeesNothingThatAnotherLeftBesideTheProgram(int threads) {
        IntStream.range(2, 8).forEach(n -> work.withCase("" + n, "" + n, "" + n));
        work.withCase("1", "1", "1")
                .write("p/memo.sh", "memo=\"${0%/*}/memo\"; [ -e \"$memo\" ] || cat >\"$memo\"; cat \"$memo\"")
                .write("p/rewrites.sh", "cat; echo 'echo no' >\"$0\"; exit");

        Workspace.assertAsExpected(Workspace.call(work.config().threads(threads), Judge::verify));
    }

    @ParameterizedTest
    @EnumSource
    void openingStandardOutputAgainActsAsOnAPipe(Meter meter) {
        work.write("p/1.ans", "a b\n")
                .write("p/submissions/accepted/appends.sh", "echo a >/dev/stdout; echo b; echo >/dev/stdout")
                .write("p/submissions/wrong_answer/debug.sh", "echo debug; echo a b >/dev/stdout");

        assertThat(Workspace.assertAsExpected(Workspace.call(work.config().meter(meter), Judge::verify)))
                .hasSize(2);
    }

    @Test
    void aGeneratorThatChangesItselfStillGivesEachSeedItsInput() {
        work.write("p/a.sh", "echo ok").write("p/generators/g.sh", "echo $1; echo 'echo 0' >\"$0\"; exit");

        work.call(judge ->
                judge.add(new Selection(), new AddRequest().seeds("5,6").reference("a.sh"), JudgeListener.NONE));

        assertThat(work.file("p/data/secret/seed-6.in")).hasContent("6");
    }
}
