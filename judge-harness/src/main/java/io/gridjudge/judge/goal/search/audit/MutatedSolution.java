package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.language.JavaLauncher;
import io.gridjudge.judge.engine.process.Once;
import io.gridjudge.judge.engine.process.RunObserver;
import io.gridjudge.judge.engine.run.Instrumentation;
import io.gridjudge.judge.engine.run.Job;
import io.gridjudge.judge.goal.Oracle.Answer;
import io.gridjudge.judge.goal.inspect.SourceLines;
import io.gridjudge.judge.goal.search.SearchContext;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Profile;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import org.pitest.util.PitError;

/** The mutants of one accepted Java solution, and how to run them. Each runs as the solution does, with its class first on the class path. */
final class MutatedSolution {
    private static final int TIME_FACTOR = 3;
    private static final int EXTRA_MILLIS = 200;
    private static final int MAX_QUICK_MILLIS = 20;
    private static final int CASES_TO_FIND_CLASSES = 3;

    final Solution solution;
    final List<Variant> variants;
    private final SearchContext context;
    private final Coverage coverage;
    private final SourceLines sources;
    private final Once<Path, Predicate<Mutant>> outcomesByInput = new Once<>();

    /** Of a project's classes, it takes those that the smallest cases reach. */
    MutatedSolution(SearchContext context, Solution solution, List<Answer> cases) throws IOException {
        this.context = context;
        this.solution = solution;
        ClassFiles classes = new ClassFiles(
                ((JavaLauncher) context.ready().programOf(solution).launcher()).classPath());
        PitMutants pit = new PitMutants(classes);
        List<Mutant> mutants = new ArrayList<>();
        for (String name : classes.own.keySet()) {
            try {
                mutants.addAll(pit.of(name));
                mutants.addAll(new ContestSlips(classes, name).mutants());
            } catch (IllegalArgumentException | PitError e) {
                // As for a class of a JDK that is newer than the libraries.
                context.call()
                        .warn(
                                name + " cannot be mutated (" + ProgramOutput.firstLine("" + e.getMessage()) + ")",
                                "compile it for an older Java, with release in judge.yaml");
            }
        }
        mutants.removeIf(mutant -> mutant.line() <= 0);
        coverage = new Coverage(context.call().newFile(), classes, mutants);
        if (solution.code() instanceof Code.MainClass) {
            Set<String> reached = new HashSet<>();
            cases.stream()
                    .limit(CASES_TO_FIND_CLASSES)
                    .forEach(test -> mutants.stream()
                            .filter(outcomesOn(test))
                            .forEach(mutant -> reached.add(mutant.site().className())));

            mutants.removeIf(mutant -> !reached.contains(mutant.site().className()));
        }
        // Its first search shows whether a warm JVM can run it.
        cases.stream()
                .limit(CASES_TO_FIND_CLASSES)
                .forEach(test -> context.ready()
                        .job(solution, test.test())
                        .asSearch(true)
                        .judge());
        sources = new SourceLines(
                context.call().engine.snapshots.of(solution.code()),
                context.call().source.project());
        variants = mutants.stream().map(Variant::new).toList();
    }

    private Predicate<Mutant> outcomesOn(Answer input) {
        return outcomesByInput.get(
                input.test().input(),
                () -> coverage.on(context.ready().job(solution, input.test()), input.millis(solution)));
    }

    /** The solution with one mutant in it. */
    final class Variant {
        final Mutant mutant;
        private @Nullable Path folder;

        private Variant(Mutant mutant) {
            this.mutant = mutant;
        }

        Solution original() {
            return solution;
        }

        boolean mayDifferOn(Answer input) {
            return isQuickOn(input) || outcomesOn(input).test(mutant);
        }

        /** Tells whether a warm JVM runs it so quickly that a fresh process, to find out whether it has to run, would not pay. */
        boolean isQuickOn(Answer input) {
            return input.millis(solution) < MAX_QUICK_MILLIS && context.runsWarm(solution);
        }

        /** Stops it soon after the original's time, so a TLE says only that it is much slower. A warm JVM may run it. */
        CaseResult runBriefly(Answer input) throws IOException {
            return runBriefly(input, true);
        }

        /** A failure that only a warm JVM shows would hide a gap, so a fresh process has the last word on it. */
        CaseResult runOnCase(Answer test) throws IOException {
            boolean isWarm = test.bytes() <= Job.MAX_WARM_INPUT_BYTES && context.runsWarm(solution);
            CaseResult run = runBriefly(test, true);
            return isWarm && run.failed() ? runBriefly(test, false) : run;
        }

        private CaseResult runBriefly(Answer input, boolean isSearch) throws IOException {
            Limits limits = context.ready().limitsFor(solution);
            Duration brief = Duration.ofMillis(Math.round(TIME_FACTOR * input.millis(solution)) + EXTRA_MILLIS);
            return run(input, limits.withCpuTime(Collections.min(List.of(brief, limits.cpuTime()))), isSearch);
        }

        /** Runs it in a fresh process, under the problem's limits. */
        CaseResult runInFull(Answer input) throws IOException {
            return run(input, context.ready().limitsFor(solution), false);
        }

        private CaseResult run(Answer input, Limits limits, boolean isSearch) throws IOException {
            try {
                var withMutant = new Instrumentation(List.of(), folder(), RunObserver.NONE);
                return new Job(context.ready(), solution, input.test(), limits, withMutant, isSearch).judge();
            } catch (MethodTooLargeException | ClassTooLargeException | PitError e) {
                return CaseResults.unmeasured(
                        input.test().name(), Verdict.JE, "the mutant cannot be made: " + e.getMessage());
            }
        }

        private synchronized Path folder() throws IOException {
            if (folder == null) {
                Path made = context.call().newFile();
                Coverage.writeClass(
                        made, mutant.site().className(), mutant.classFile().get());
                folder = made;
            }
            return folder;
        }

        Profile.SourceLine line() throws IOException {
            return sources.of(mutant.site().className().replace('/', '.'), mutant.line());
        }

        /** Where its line has the same change in several places, it says which. */
        String change() throws IOException {
            String text = line().text();
            String words = mutant.change().apply(text);
            List<Variant> alike = variants.stream()
                    .filter(other -> other.mutant.line() == mutant.line()
                            && other.mutant
                                    .site()
                                    .className()
                                    .equals(mutant.site().className())
                            && other.mutant.change().apply(text).equals(words))
                    .toList();
            return words
                    + (alike.size() > 1
                            ? " (place " + (alike.indexOf(this) + 1) + " of " + alike.size() + " in this line)"
                            : "");
        }
    }
}
