package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.problem.Language;
import java.util.regex.Pattern;

/** Serves a language of which the judge knows only the commands that the user has given. */
final class CustomToolchain extends CommandToolchain {
    // The lines that start as comments do in most languages.
    static final Pattern COMMENT_LINES = Pattern.compile("(?m)^[ \\t]*+(?<comment>(?:#|//|--|;|%).*+)");

    /** An empty file is a program in most interpreters. */
    CustomToolchain() {
        super(Language.builtIn("", "", "", ""), "");
    }

    @Override
    Pattern comments() {
        return COMMENT_LINES;
    }

    @Override
    boolean canIncludeFiles() {
        return true;
    }
}
