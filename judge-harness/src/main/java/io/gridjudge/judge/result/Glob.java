package io.gridjudge.judge.result;

import io.gridjudge.judge.text.Globs;

/**
 * The package format's pattern for cases and submissions: {@code *} stays within a name, and <code>{a,b}</code> is a choice.
 * It matches all below a folder that it matches, so the empty pattern matches everything.
 */
public record Glob(String text) {
    /** Matches every name. */
    public static final Glob ALL = new Glob("");

    /** Takes a name such as {@code secret/group1/3}. */
    public boolean matches(String path) {
        return text.isEmpty() || Globs.ofPackage(text).matcher(path).matches();
    }
}
