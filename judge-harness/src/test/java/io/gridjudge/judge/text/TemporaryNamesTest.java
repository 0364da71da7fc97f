package io.gridjudge.judge.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.AddRequest;
import io.gridjudge.judge.ForkedJudge;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BiFunction;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemporaryNamesTest {
    @TempDir
    Path root;

    @Test
    void whatAKilledJudgeLeftIsRemovedByTheNextAndWhatIsInUseStays() throws Exception {
        Path started = root.resolve("started");
        Workspace work =
                new Workspace(root).withLimits("time_limit: 100").write("p/a.sh", "touch '" + started + "'; sleep 100");
        Process killed = new ForkedJudge(work).start("exec \"$@\"", root.resolve("printed"));
        for (int i = 0; i < 1200 && !Files.exists(started); i++) {
            Thread.sleep(50);
        }
        killed.destroyForcibly().waitFor();
        assertThat(work.buildDirectory()).isNotEmptyDirectory();
        List<Path> litter = new ArrayList<>();
        BiFunction<TemporaryNames, Path, Path> ofKilled = (kind, folder) ->
                folder.resolve(kind.start().replaceFirst("\\d+-$", killed.pid() + "-" + UUID.randomUUID()));
        litter.add(Files.createFile(ofKilled.apply(TemporaryNames.UNFINISHED_FILE, work.file("p"))));
        litter.add(Files.createDirectory(ofKilled.apply(TemporaryNames.UNFINISHED_FILE, work.file(""))));
        litter.add(Files.createDirectory(ofKilled.apply(
                TemporaryNames.BASELINE, FileUtils.getTempDirectory().toPath())));
        Path reports = Files.createDirectory(root.resolve("reports"));
        litter.add(Files.createFile(ofKilled.apply(TemporaryNames.UNFINISHED_FILE, reports)));
        Path inUse = Files.createFile(work.file("p/" + TemporaryNames.UNFINISHED_FILE.start() + "12345678"));
        Path usersOwn = Files.createFile(work.file("p/.new-ideas"));

        new Reports(reports, FrontEnd.LIBRARY)
                .write(work.write("p/a.sh", "echo ok").judge());
        // Reading deletes nothing, so a folder is tidied when it is next written to.
        AddRequest adding =
                new AddRequest().input(work.file("p/1.ans")).reference("a.sh").caseName("2");
        work.call(judge -> judge.add(new Selection(), adding, JudgeListener.NONE));
        work.call(judge -> judge.newProblem("q", null, JudgeListener.NONE));

        assertThat(work.buildDirectory()).isEmptyDirectory();
        assertThat(litter).noneMatch(Files::exists);
        assertThat(List.of(inUse, usersOwn)).allMatch(Files::exists);
    }

    @Test
    void aWriteThatFailsLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(root.resolve("report"), "old");

        assertThatThrownBy(() -> AtomicFiles.replace(file, out -> {
                    throw new IOException("full");
                }))
                .hasMessage("full");

        assertThat(root.toFile().list()).containsExactly("report");
        assertThat(file).hasContent("old");
    }
}
