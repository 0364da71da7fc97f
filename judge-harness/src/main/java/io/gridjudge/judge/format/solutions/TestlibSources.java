package io.gridjudge.judge.format.solutions;

import io.gridjudge.judge.format.folders.Folders;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Recognises programs that are written to testlib's conventions. */
final class TestlibSources {
    private static final Pattern REGISTRATION =
            Pattern.compile("(?m)(?:^|[{;])[ \\t]*register(TestlibCmd|Interaction|Validation|Gen)\\s*\\(");
    private static final Map<String, String> KEY_BY_REGISTRATION = Map.of(
            "TestlibCmd", "checker", "Interaction", "interactor", "Validation", "validator", "Gen", "generators");
    private static final Pattern OTHER_HEADER = Pattern.compile("include\\s*\"(?!testlib\\.h|bits/)");
    private static final Pattern CHECKERS_NAME = Pattern.compile("(?i)(check(er)?|chk|spj|interactor)\\.\\w+");
    private static final Pattern READS_FILE_ARGUMENTS =
            Pattern.compile("\\b(argv|args)\\s*\\[\\s*([234]|1:)|=\\s*sys\\.argv\\b");

    /** Returns the key of {@code judge.yaml} under which a program belongs, if it is no solution. */
    static Optional<String> keyFor(Path program) {
        String name = Folders.name(program);
        if (CHECKERS_NAME.matcher(name).matches()
                && Folders.sourceTexts(program).anyMatch(READS_FILE_ARGUMENTS.asPredicate())) {
            return Optional.of(name.toLowerCase(Locale.ROOT).startsWith("interactor") ? "interactor" : "checker");
        }
        return Folders.sourceTexts(program)
                .filter(text -> text.contains("testlib"))
                .flatMap(text -> REGISTRATION.matcher(text).results())
                .findFirst()
                .map(call -> KEY_BY_REGISTRATION.get(call.group(1)));
    }

    /** Tells whether a source includes the header as one of the system's, which the compiler does not look for beside it. */
    static boolean needsIncludePath(Path program) {
        return Folders.sourceTexts(program).anyMatch(text -> text.contains("<testlib.h>"));
    }

    /** Tells whether a source includes testlib and no other header of its own, which might have a source to be linked. */
    static boolean standsAlone(Path source) {
        return Folders.sourceTexts(source)
                .anyMatch(text -> text.contains("testlib.h")
                        && !OTHER_HEADER.matcher(text).find());
    }
}
