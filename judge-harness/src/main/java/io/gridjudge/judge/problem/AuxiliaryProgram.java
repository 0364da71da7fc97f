package io.gridjudge.judge.problem;

import java.util.List;
import org.apache.commons.io.FilenameUtils;

/** A validator or a generator. Its own arguments come before those of each call. */
public record AuxiliaryProgram(String name, Code code, List<String> arguments) {
    public boolean isCalled(String given) {
        return given.equals(name) || given.equals(FilenameUtils.removeExtension(name));
    }
}
