package io.gridjudge.judge;

import static io.gridjudge.judge.Goal.ADD;
import static io.gridjudge.judge.Goal.AUDIT;
import static io.gridjudge.judge.Goal.BUNDLE;
import static io.gridjudge.judge.Goal.COMPARE;
import static io.gridjudge.judge.Goal.NEW;
import static io.gridjudge.judge.Goal.PROFILE;
import static io.gridjudge.judge.Goal.REPORT;
import static io.gridjudge.judge.Goal.RUN;
import static io.gridjudge.judge.Goal.STRESS;
import static io.gridjudge.judge.Goal.VERIFY;
import static io.gridjudge.judge.Goal.WATCH;

import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.text.CaseUtils;

/**
 * The table of options. A {@link FrontEnd} spells each as its users write it. A command gives an option's value to the
 * method that its name in the library ends with, so a new option needs a row here and that method.
 */
public enum Option {
    PROBLEMS_DIRECTORY(
            "JudgeConfig.problemsDirectory",
            Type.PATH,
            allBut(),
            "the folder of problems, or one problem's folder; by default `problems`"),
    MODULE(
            "JudgeConfig.project",
            Type.TEXT,
            allBut(NEW, REPORT),
            "where the project's classes are: a module's artifact id or folder, or for the command a class path"),
    SOURCES(
            "JudgeConfig.sources",
            Type.LIST,
            allBut(REPORT),
            "patterns for solutions that lie elsewhere, as in `**/BOJ_{problem}.java`"),
    SOURCEPATH(
            "JudgeConfig.sourcepath",
            Type.PATHS,
            allBut(NEW, REPORT),
            "source roots of Java classes that solutions may import"),
    LANGUAGES(
            "JudgeConfig.languages",
            Type.LIST,
            allBut(NEW, REPORT),
            "the languages to run, as in `java,cpp` or `!kotlin`; by default all"),
    JVM(
            "JudgeConfig.jvm",
            Type.PATH,
            allBut(REPORT),
            "the JDK for Java programs, or its `java`; by default the one that runs the judge, or the build's toolchain"),
    SANDBOX(
            "JudgeConfig.sandbox",
            Type.SANDBOX,
            allBut(REPORT),
            "which programs are confined: `auto` (the default), `on` or `off`"),
    SANDBOX_PATHS(
            "JudgeConfig.sandboxPaths",
            Type.PATHS,
            allBut(REPORT),
            "further files and folders that confined programs may read"),
    METER("JudgeConfig.meter", Type.METER, allBut(REPORT), "`kernel`, the default on Linux, or `portable`"),
    THREADS(
            "JudgeConfig.threads",
            Type.WHOLE,
            allBut(REPORT),
            "how many programs run at once; by default one for each processor, up to 8"),
    PROBLEM("Selection.problems", Type.TEXT, allBut(REPORT), "a filter for problems; for `new`, the name"),
    SOLUTION("Selection.solutions", Type.TEXT, allBut(NEW, ADD, REPORT), "a filter for solutions"),
    CASE("Selection.cases", Type.TEXT, Set.of(VERIFY, WATCH, COMPARE, RUN, PROFILE, BUNDLE), "a filter for cases"),
    SHARD("Selection.shard", Type.TEXT, Set.of(VERIFY), "this machine's share of the runs, as in `2/4`"),
    ROUNDS("CompareRequest.rounds", Type.WHOLE, Set.of(COMPARE), "a fixed number of rounds, up to 1,000"),
    GROWTH(
            "CompareRequest.growth",
            Type.FLAG,
            Set.of(COMPARE),
            "also measures how time grows, on generated inputs of doubling sizes"),
    BASELINE("CompareRequest.baseline", Type.TEXT, Set.of(COMPARE), "a git revision to run beside the working tree"),
    MAX_SLOWDOWN(
            "CompareRequest.maxSlowdown",
            Type.RATIO,
            Set.of(COMPARE),
            "the largest allowed ratio to the baseline's time, as in `1.10`"),
    INPUT("the request's input", Type.PATH, Set.of(ADD, RUN), "a file with an input; for `add`, also a folder of them"),
    ANSWER("AddRequest.answer", Type.PATH, Set.of(ADD), "a file with the known answer to the one input"),
    SEEDS(
            "AddRequest.seeds",
            Type.TEXT,
            Set.of(ADD),
            "seeds for the generators, as in `1..20` or `3,7`, in place of an input"),
    SIZE(
            "AddRequest.size",
            Type.WHOLE,
            Set.of(ADD),
            "the size for the generators, from 1 to 100; by default each seed has its own"),
    STRESS_SEED(
            "StressRequest.seed",
            Type.SEED,
            Set.of(STRESS, AUDIT),
            "the seed of the inputs; by default random for `stress`, and 1 for `audit`"),
    SAVE("the request's save", Type.FLAG, Set.of(STRESS, AUDIT), "adds the inputs that were found as cases"),
    TIME_BUDGET(
            "the request's timeBudget",
            Type.SECONDS,
            Set.of(COMPARE, STRESS, AUDIT),
            "seconds in all, after compiling; by default 30 for `stress`, and else 60"),
    MAX_INPUTS(
            "the request's maxInputs",
            Type.WHOLE,
            Set.of(STRESS, AUDIT),
            "ends a search after this many inputs; shrinking one tries as many again"),
    REFERENCE("the request's reference", Type.TEXT, Set.of(ADD, STRESS), "the solution whose answers are trusted"),
    GENERATOR(
            "the request's generators",
            Type.TEXT,
            Set.of(ADD, STRESS, AUDIT),
            "a filter for the generators that take turns"),
    CASE_NAME(
            "the request's caseName",
            Type.TEXT,
            Set.of(ADD, STRESS),
            "the new case's name, as in `secret/big`; a prefix for several; a folder if it ends in `/`"),
    FROM(
            "the parameter from",
            Type.PATH,
            Set.of(NEW, REPORT),
            "what to import; for `report`, results files or folders, by default the reports directory"),
    DEBUG(
            "RunRequest.debug",
            Type.DEBUGGER_PORT,
            Set.of(RUN),
            "waits for a debugger, on port 5005 or the one given (0 for any)"),
    LISTEN(
            "WatchRequest.listen",
            Type.COMPANION_PORT,
            Set.of(WATCH),
            "receives problems from Competitive Companion, on port 10043 or the one given"),
    OUTPUT(
            "BundleRequest.output",
            Type.PATH,
            Set.of(BUNDLE),
            "the file to write; by default `target/judge-bundles/PROBLEM/Main.java`"),
    FAIL_FAST(
            "Selection.failFast", Type.FLAG, Set.of(VERIFY, WATCH), "starts no more runs after an unexpected verdict"),
    INCREMENTAL("Selection.incremental", Type.FLAG, Set.of(VERIFY), "reuses the results whose inputs have not changed"),
    REPORTS_DIRECTORY(
            "the directory of Reports",
            Type.PATH,
            allBut(NEW, ADD, RUN, BUNDLE),
            "where the reports go; by default `target/judge-reports`");

    /** How a value is written. The items of a list are separated by commas. */
    public enum Type {
        FLAG,
        TEXT,
        LIST,
        PATH,
        PATHS,
        WHOLE,
        SEED,
        RATIO,
        SECONDS,
        METER,
        SANDBOX,
        DEBUGGER_PORT,
        COMPANION_PORT
    }

    final String libraryName;
    private final Type type;

    @SuppressWarnings("ImmutableEnumChecker") // The set is unmodifiable.
    private final Set<Goal> goals;

    private final String meaning;

    Option(String libraryName, Type type, Set<Goal> goals, String meaning) {
        this.libraryName = libraryName;
        this.type = type;
        this.goals = goals;
        this.meaning = meaning;
    }

    private static Set<Goal> allBut(Goal... others) {
        return Set.copyOf(List.of(ArrayUtils.removeElements(Goal.values(), others)));
    }

    /** Returns its name in camel case, as in {@code timeBudget}. */
    public String key() {
        return CaseUtils.toCamelCase(name(), false, '_');
    }

    public Type type() {
        return type;
    }

    /** Says what it means, in Markdown. */
    public String meaning() {
        return meaning;
    }

    /** Tells whether it bears on verdicts and limits, so that a command which repeats a run has to keep it. */
    public boolean bearsOnVerdicts() {
        return compareTo(METER) <= 0;
    }

    boolean isTakenBy(Goal goal) {
        return goals.contains(goal);
    }

    int requireWithin(int value, int min, int max) {
        if (value < min || value > max) {
            throw JudgeException.badValue(this, value, "give a whole number from " + min + " to " + max);
        }
        return value;
    }
}
