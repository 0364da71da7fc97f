package io.gridjudge.judge.goal;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.text.GlobList;
import io.gridjudge.judge.text.Globs;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Shortlist;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Comma-separated globs for the names of problems, solutions, cases or generators. Without globs that take names, it takes all that none leaves out. */
public final class NameFilter {
    private static final int MAX_NAMES_SHOWN = 12;

    private final Option option;
    private final Map<String, Pattern> patterns = new LinkedHashMap<>();

    private final List<Pattern> exclusions;

    public NameFilter(Option option, String globs) {
        this.option = option;
        GlobList list = GlobList.of(Globs.split(Names.comparable(globs)));
        list.including().forEach(glob -> patterns.put(glob, Globs.ofFilter(glob)));
        exclusions = list.excluding().stream().map(Globs::ofFilter).toList();
    }

    /** Tells whether it asks for names. Only leaving some out does not. */
    public boolean isGiven() {
        return !patterns.isEmpty();
    }

    boolean takes(String name) {
        return !leavesOut(name)
                && (!isGiven() || patterns.values().stream().anyMatch(pattern -> matches(pattern, name)));
    }

    private boolean leavesOut(String name) {
        return exclusions.stream().anyMatch(pattern -> matches(pattern, name));
    }

    private static boolean matches(Pattern pattern, String name) {
        return pattern.matcher(Names.comparable(name)).matches();
    }

    /** Throws if a glob matches no item. */
    public <T> List<T> select(List<T> items, Function<T, String> nameOf) {
        requireMatchesIn(items.stream().map(nameOf).toList());
        List<T> selected = filter(items, nameOf);
        if (selected.isEmpty() && !items.isEmpty()) {
            throw new JudgeException(option, "everything is left out", "narrow the globs that start with !");
        }
        return selected;
    }

    /** For solutions: a glob that matches none of these whole names stands for the name of a file. */
    public NameFilter orByFileAmong(List<String> names) {
        patterns.replaceAll((glob, whole) -> names.stream().anyMatch(name -> matches(whole, name))
                ? whole
                : Pattern.compile(".*/" + whole.pattern(), whole.flags()));
        return this;
    }

    public <T> List<T> filter(List<T> items, Function<T, String> nameOf) {
        return items.stream().filter(item -> takes(nameOf.apply(item))).toList();
    }

    /** A glob that matches nothing is most likely a slip, which would otherwise pass unseen. One that leaves out nothing shows by itself. */
    private void requireMatchesIn(List<String> names) {
        patterns.forEach((glob, pattern) -> {
            if (names.stream().noneMatch(name -> matches(pattern, name))) {
                String known = Shortlist.inOneLine(names.stream().distinct().toList(), MAX_NAMES_SHOWN);
                throw new JudgeException(
                        option,
                        "\"" + glob + "\" matches nothing",
                        names.isEmpty() ? "there is none to choose from" : "choose from " + known);
            }
        });
    }
}
