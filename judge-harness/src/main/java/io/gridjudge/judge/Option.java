package io.gridjudge.judge;

/** A setting that a message may name. A {@link FrontEnd} spells it as its users write it. */
public enum Option {
    PROBLEMS_DIRECTORY("JudgeConfig.problemsDirectory"),
    MODULE("JudgeConfig.project"),
    SOURCES("JudgeConfig.sources"),
    SOURCEPATH("JudgeConfig.sourcepath"),
    LANGUAGES("JudgeConfig.languages"),
    JVM("JudgeConfig.jvm"),
    SANDBOX("JudgeConfig.sandbox"),
    SANDBOX_PATHS("JudgeConfig.sandboxPaths"),
    METER("JudgeConfig.meter"),
    THREADS("JudgeConfig.threads"),
    PROBLEM("Selection.problems"),
    SOLUTION("Selection.solutions"),
    CASE("Selection.cases"),
    SHARD("Selection.shard"),
    ROUNDS("CompareRequest.rounds"),
    BASELINE("CompareRequest.baseline"),
    MAX_SLOWDOWN("CompareRequest.maxSlowdown"),
    INPUT("the request's input"),
    ANSWER("AddRequest.answer"),
    SEEDS("AddRequest.seeds"),
    SIZE("AddRequest.size"),
    STRESS_SEED("StressRequest.seed"),
    SAVE("the request's save"),
    TIME_BUDGET("the request's timeBudget"),
    MAX_INPUTS("the request's maxInputs"),
    REFERENCE("the request's reference"),
    GENERATOR("the request's generators"),
    CASE_NAME("the request's caseName"),
    FROM("the parameter from"),
    DEBUG("RunRequest.debug"),
    LISTEN("WatchRequest.listen"),
    OUTPUT("BundleRequest.output");

    final String libraryName;

    Option(String libraryName) {
        this.libraryName = libraryName;
    }

    int requireWithin(int value, int min, int max) {
        if (value < min || value > max) {
            throw JudgeException.badValue(this, value, "give a whole number from " + min + " to " + max);
        }
        return value;
    }
}
