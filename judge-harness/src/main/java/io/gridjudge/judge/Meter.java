package io.gridjudge.judge;

import java.util.Locale;

/** How runs are measured. */
public enum Meter {
    /** Exact, from Linux's own accounting. */
    KERNEL,
    /** Sampled, on any system. */
    PORTABLE;

    static Meter bestForThisSystem() {
        return System.getProperty("os.name").equals("Linux") ? KERNEL : PORTABLE;
    }

    /** Returns the name in lower case, as results give it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
