package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;

/** A validator gets copies of the case's files, under their usual names. */
record CaseCopies(Path input, Path answer) {
    static CaseCopies of(Path input, TestCase test, RunFiles runFiles) throws IOException {
        Path ownInput = runFiles.newPath("data").resolve(test.name() + ".in");
        PathUtils.createParentDirectories(ownInput);
        Path ownAnswer = ownInput.resolveSibling(FilenameUtils.getName(test.name()) + ".ans");
        for (Path companion : test.companions()) {
            Files.copy(companion, ownInput.resolveSibling("" + companion.getFileName()));
        }
        return new CaseCopies(Files.copy(input, ownInput), Files.copy(test.answer(), ownAnswer));
    }
}
