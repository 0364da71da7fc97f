package io.gridjudge.judge.goal.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.AddRequest;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Lines;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.AuthoringResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseAdderTest {
    private final Lines console = new Lines();
    private Workspace work;

    @BeforeEach
    void startWithTwoSolutionsThatDifferOnNine(@TempDir Path folder) {
        work = new Workspace(folder)
                .write("judge.yaml", Workspace.SHELL + "limits: {time_limit: 20}")
                .withCase("data/sample/1", "1", "2")
                .write("p/a.sh", "read n; echo $((2 * n))")
                .write("p/b.sh", "read n; echo $((n == 9 ? 0 : 2 * n))")
                .write("p/submissions/wrong_answer/plus.sh", "read n; echo $((n + 2))")
                .write("p/submissions/ungraded/student.sh", "echo 0")
                .write("p/input_validators/v.sh", "grep -qx '[0-9]*' && exit 42")
                .write("p/generators/g.sh", "echo $1");
    }

    private List<String> add(String input, String answer, String name, String reference) throws IOException {
        work.write("../new.txt", input).write("../answer.txt", String.valueOf(answer));
        AddRequest request = new AddRequest().input(work.root().resolve("new.txt"));
        Optional.ofNullable(answer)
                .ifPresent(given -> request.answer(work.root().resolve("answer.txt")));
        Optional.ofNullable(name).ifPresent(request::caseName);
        Optional.ofNullable(reference).ifPresent(request::reference);
        return Workspace.texts(add(request).failures());
    }

    private AuthoringResult add(AddRequest request) {
        return work.call(judge -> judge.add(new Selection(), request, console));
    }

    @Test
    void anAnswerThatAllAgreeOnIsSavedCleanAndOnlyOnce() throws IOException {
        assertThat(add("\uFEFF5\r\n", null, null, null)).isEmpty();
        assertThat(work.file("p/data/secret/new.in")).hasBinaryContent("5\n".getBytes(UTF_8));
        assertThat(work.file("p/data/secret/new.ans")).hasContent("10");
        assertThat(console.text())
                .contains("It catches wrong_answer/plus.sh (WA)")
                .doesNotContain("student");
        add("5", null, null, null);
        assertThat(console.text()).contains("is already there, as secret/new");
        add("2", null, null, null);
        assertThat(console.text()).contains("catches none");
        assertThat(work.file("p/data/secret").toFile().list())
                .containsExactlyInAnyOrder("new.in", "new.ans", "new-2.in", "new-2.ans");
    }

    @Test
    void nothingIsSavedOnDisagreementOrAnInvalidInput() throws IOException {
        assertThat(add("9", null, null, null)).singleElement().asString().contains("the solutions disagree");
        assertThat(console.text()).contains("E a.sh:\nE   18\nE b.sh:\nE   0");
        assertThat(add("x", "0", null, null)).singleElement().asString().contains("not a valid input");
        assertThat(work.file("p/data/secret")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"18,", ",a.sh"})
    void aKnownAnswerOrAReferenceSavesACaseThatExposesABug(String answer, String reference) throws IOException {
        assertThat(add("9", answer, "nine", reference)).isEmpty();
        assertThat(work.file("p/data/secret/nine.ans")).hasContent("18");
        assertThat(console.text()).contains("b.sh gets WA on secret/nine");
    }

    @Test
    void aSolutionThatFailsTheSamplesIsNotTrusted() {
        work.write("p/a.sh", "echo 7").write("p/b.sh", "echo 7");
        assertThatThrownBy(() -> add("5", null, null, null)).hasMessageContaining("a.sh gets WA on sample/1");
    }

    @ParameterizedTest
    @CsvSource({"sample/1, already a case", "../x, relative path", "invalid_input/x, keeps"})
    void aNameThatIsTakenOrLeadsElsewhereIsRefused(String name, String message) {
        assertThatThrownBy(() -> add("5", null, name, null)).hasMessageContaining(message);
    }

    @Test
    void anotherAnswerForAnInputThatIsThereIsRefused() throws IOException {
        assertThat(add("1", "2", null, null)).isEmpty();
        assertThat(add("1", "3", null, null))
                .singleElement()
                .asString()
                .contains("sample/1 has this input, but another answer");
    }

    @Test
    void eachSeedIsACaseOfItsOwn() throws IOException {
        AuthoringResult added = add(new AddRequest().seeds("8..10,1").caseName("secret/random"));
        assertThat(added.failures()).extracting(Diagnostic::subject).containsExactly("seed 9");
        assertThat(added.files())
                .containsExactly(
                        work.file("p/data/secret/random-seed-8.in"), work.file("p/data/secret/random-seed-10.in"));
        assertThat(work.folders().read("p").cases())
                .extracting(TestCase::name)
                .containsExactly("sample/1", "secret/random-seed-10", "secret/random-seed-8");
    }

    @Test
    void anAnswerThatOneSolutionAloneGaveIsShownAsUnconfirmed() throws IOException {
        add("5", null, null, null);
        assertThat(console.text()).doesNotContain("unconfirmed");
        Files.delete(work.file("p/b.sh"));
        work.write("p/submissions/accepted/a.sh", Files.readString(work.file("p/a.sh")));
        Files.delete(work.file("p/a.sh"));

        assertThat(add("21", null, null, null)).isEmpty();
        assertThat(console.text()).contains("is unconfirmed: only accepted/a.sh gave it", "It is:\nW   42");
    }
}
