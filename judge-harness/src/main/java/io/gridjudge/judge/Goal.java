package io.gridjudge.judge;

import java.util.List;
import java.util.stream.Stream;

/** Something that the judge can be asked to do. With {@link Option}, this is the table from which front ends and the reference are made. */
public enum Goal {
    VERIFY("runs every solution on every case, and fails unless each meets its expectation"),
    COMPARE("ranks the accepted solutions by time, and can hold them against an old revision"),
    NEW("makes a problem folder, empty or from a contest's files"),
    ADD("saves inputs as cases, with answers that the solutions agree on"),
    STRESS("searches generated inputs for one that breaks a solution, and shrinks it"),
    RUN("runs one solution once, and shows what it prints"),
    WATCH("judges again on every save"),
    PROFILE("shows where a Java solution spends its time and memory"),
    AUDIT("finds wrong solutions that the cases pass, and the inputs that catch them"),
    BUNDLE("makes one file of a solution in Java, C or C++ and its helpers"),
    REPORT("writes the reports again from stored results, and merges shards");

    private final String meaning;

    Goal(String meaning) {
        this.meaning = meaning;
    }

    /** Says what it does, in Markdown. */
    public String meaning() {
        return meaning;
    }

    /** Returns the options that it takes. */
    public List<Option> options() {
        return Stream.of(Option.values())
                .filter(option -> option.isTakenBy(this))
                .toList();
    }
}
