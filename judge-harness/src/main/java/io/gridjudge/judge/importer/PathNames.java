package io.gridjudge.judge.importer;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import java.util.stream.Stream;

/** Checks the names of new problems and cases. */
public final class PathNames {
    private PathNames() {}

    /** Returns the name with slashes, if it is one that stays in its folder and that the judge will find. */
    public static String checked(Option option, String given) {
        String name = given.replace('\\', '/');
        if (!Stream.of(name.split("/", -1)).allMatch(part -> part.matches("[^-.:*?\\p{Cntrl}][^:*?\\p{Cntrl}]*"))) {
            String remedy =
                    "give a relative path whose parts start with neither a dot nor a dash, and hold none of : * ?";
            throw JudgeException.badValue(option, given, remedy);
        }
        return name;
    }
}
