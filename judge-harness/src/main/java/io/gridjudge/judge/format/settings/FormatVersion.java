package io.gridjudge.judge.format.settings;

import static io.gridjudge.judge.result.Verdict.AC;
import static io.gridjudge.judge.result.Verdict.CE;
import static io.gridjudge.judge.result.Verdict.MLE;
import static io.gridjudge.judge.result.Verdict.OLE;
import static io.gridjudge.judge.result.Verdict.RTE;
import static io.gridjudge.judge.result.Verdict.SLE;
import static io.gridjudge.judge.result.Verdict.TLE;
import static io.gridjudge.judge.result.Verdict.WA;

import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TimeLimitRules;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.Glob;
import io.gridjudge.judge.result.Requirement;
import io.gridjudge.judge.result.Verdict;
import java.util.List;
import java.util.Optional;

/** The versions of the package format, which differ in what their expectations permit. */
public enum FormatVersion {
    LEGACY,
    /** 2025-09 and the 2023-07 drafts that led to it. */
    CURRENT;

    public static final List<Verdict> CRASHES = List.of(MLE, OLE, RTE); // The format knows only RTE for all three.
    public static final List<Verdict> ANY_RUN = List.of(AC, WA, TLE, MLE, OLE, RTE);

    public static FormatVersion of(Yaml problem) {
        return problem.get("problem_format_version").map(FormatVersion::parse).orElse(LEGACY);
    }

    private static FormatVersion parse(Yaml version) {
        return switch (version.text()) {
            case "legacy", "legacy-icpc" -> LEGACY;
            case "2025-09", "2025-09-draft", "2023-07", "2023-07-draft", "draft" -> CURRENT;
            default -> throw version.error("unknown version \"" + version.text() + "\"", "use 2025-09 or legacy");
        };
    }

    private List<Expectation> expectations() {
        boolean legacy = this == LEGACY;
        return List.of(
                Solution.ACCEPTED,
                expecting("wrong_answer", List.of(AC, WA), List.of(WA)),
                expecting("time_limit_exceeded", legacy ? List.of(AC, WA, TLE) : List.of(AC, TLE), List.of(TLE)),
                expecting("run_time_error", legacy ? ANY_RUN : List.of(AC, MLE, OLE, RTE), CRASHES),
                expecting("rejected", ANY_RUN, List.of(WA, TLE, MLE, OLE, RTE)),
                expecting("brute_force", List.of(AC, TLE, MLE, OLE, RTE), List.of(TLE, MLE, OLE, RTE)),
                expecting("memory_limit_exceeded", List.of(AC, MLE), List.of(MLE)),
                expecting("output_limit_exceeded", List.of(AC, OLE), List.of(OLE)),
                expecting("compile_error", List.of(CE), List.of(CE)),
                expecting("source_limit_exceeded", List.of(SLE), List.of(SLE)),
                expecting(Solution.PARTIALLY_ACCEPTED, ANY_RUN, List.of()),
                expecting(Solution.UNGRADED, List.of(AC, WA, TLE, MLE, OLE, RTE, CE, SLE), List.of()));
    }

    private static Expectation expecting(String name, List<Verdict> permitted, List<Verdict> required) {
        return new Expectation(name, permitted, required, List.of());
    }

    public Optional<Expectation> expectation(String name) {
        return expectations().stream().filter(one -> one.name().equals(name)).findAny();
    }

    public Solution solution(String name, Code code, Expectation expectation) {
        return new Solution(name, code, List.of(), expectation, bounds(ruleOf(expectation)));
    }

    public static Requirement ruleOf(Expectation expectation) {
        return new Requirement(Glob.ALL, expectation.permitted(), expectation.required(), "", null);
    }

    public List<TimeLimitRules.Bound> bounds(Requirement rule) {
        if (rule.required().equals(List.of(TLE))) {
            return List.of(new TimeLimitRules.Bound(TimeLimitRules.Side.UPPER, rule.cases()));
        }
        boolean isFast = this == LEGACY
                ? rule.permitted().equals(List.of(AC))
                : rule.permitted().contains(AC) && !rule.permitted().contains(TLE);
        return isFast ? List.of(new TimeLimitRules.Bound(TimeLimitRules.Side.LOWER, rule.cases())) : List.of();
    }

    public String suggestExpectation(String typed) {
        List<String> names = expectations().stream().map(Expectation::name).toList();
        return SettingHints.forWord(typed, names);
    }
}
