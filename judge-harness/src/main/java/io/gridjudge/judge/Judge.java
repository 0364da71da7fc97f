package io.gridjudge.judge;

import io.gridjudge.judge.engine.process.HelperPool;
import io.gridjudge.judge.engine.run.JudgeSettings;
import io.gridjudge.judge.format.ProblemSigns;
import io.gridjudge.judge.goal.CallExecutor;
import io.gridjudge.judge.goal.bundle.Bundler;
import io.gridjudge.judge.goal.compare.Comparer;
import io.gridjudge.judge.goal.importer.CompanionServer;
import io.gridjudge.judge.goal.importer.ProblemImporter;
import io.gridjudge.judge.goal.inspect.Profiler;
import io.gridjudge.judge.goal.inspect.SolutionRunner;
import io.gridjudge.judge.goal.search.CaseAdder;
import io.gridjudge.judge.goal.search.StressTester;
import io.gridjudge.judge.goal.search.audit.Auditor;
import io.gridjudge.judge.goal.verify.Verifier;
import io.gridjudge.judge.goal.watch.Watcher;
import io.gridjudge.judge.result.Audit;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Profile;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.RunResult;
import io.gridjudge.judge.result.StressResult;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Runs solutions against problem folders under time and memory limits.
 *
 * <pre>{@code
 * try (Judge judge = Judge.open(Path.of("problems"))) {
 *     boolean passed = judge.verify().passed();
 * }
 * }</pre>
 *
 * <p>Every call reads the files anew, while the JVMs that compile and supervise stay warm until {@link #close}. A judge
 * prints nothing, and is safe for several threads, whose calls take turns. A call throws {@link JudgeException} if it
 * cannot be carried out at all, and {@link CancellationException} after {@link #cancel} or an interrupt.
 */
public final class Judge implements AutoCloseable {
    private final JudgeSettings settings;
    private final CallExecutor calls;
    private final Set<Watcher> watchers = ConcurrentHashMap.newKeySet();

    private final Runnable releaseHelpers;

    /** Starting helpers takes most of a short call's time, so the project's tests share theirs. */
    Judge(JudgeSettings settings, HelperPool helpers, Runnable releaseHelpers) {
        this.settings = settings;
        this.releaseHelpers = releaseHelpers;
        calls = new CallExecutor(settings, helpers);
    }

    /** Opens a judge with the default settings, on a folder of problems or one problem's folder. */
    public static Judge open(Path problemsDirectory) {
        return open(new JudgeConfig(problemsDirectory));
    }

    /** Opens a judge. It starts nothing until a call needs it. */
    public static Judge open(JudgeConfig config) {
        JudgeSettings settings = config.settings();
        HelperPool helpers = new HelperPool(settings.meter(), settings.startupCacheDirectory());
        return new Judge(settings, helpers, helpers::close);
    }

    /** Returns the name of the problem that a folder is, or lies in. Both paths have to be absolute. */
    public static Optional<String> problemHolding(Path folder, Path problemsDirectory) {
        return ProblemSigns.holding(folder.normalize(), problemsDirectory.normalize());
    }

    /** Returns the solved problem whose cases a folder such as {@code tests} holds, or else the path itself. */
    public static Path ownerOfCases(Path path) {
        return ProblemSigns.ownerOf(path);
    }

    /** Tells whether a folder is a problem by more than a {@code judge.yaml}, which may only give defaults. */
    public static boolean isProblem(Path folder) {
        return ProblemSigns.isProblem(folder, true);
    }

    /** Tells whether a folder is a problem, or has sources with cases of their own beside them. */
    public static boolean hasCases(Path folder) {
        return isProblem(folder) || ProblemSigns.hasCphProblems(folder);
    }

    /** Lists the selected problems, solutions and cases as results without verdicts. No time limit is derived yet. */
    public Results discover(Selection selection) {
        return calls.execute(JudgeListener.NONE, call -> new Verifier(call, selection).results());
    }

    /** Runs every solution on every case. */
    public Results verify() {
        return verify(new Selection());
    }

    /** Runs the selected solutions on the selected cases. */
    public Results verify(Selection selection) {
        return verify(selection, JudgeListener.NONE);
    }

    /** Runs the selected solutions on the selected cases, and tells of each verdict when it is known. */
    public Results verify(Selection selection, JudgeListener listener) {

        return calls.execute(listener, call -> {
            Verifier.startHelpers(call, selection);
            return new Verifier(call, selection).run();
        });
    }

    /**
     * Verifies incrementally, and again whenever a file changes that bears on a verdict. A change cancels the round that is
     * under way. It goes on until {@link #cancel}, {@link #close} or an interrupt, and then throws
     * {@link CancellationException}.
     */
    public void watch(Selection selection, WatchListener listener) {
        watch(selection, new WatchRequest(), listener);
    }

    /** Watches, and meanwhile does what the request asks for. */
    public void watch(Selection selection, WatchRequest request, WatchListener listener) {
        Integer port = request.listen().orElse(null);
        Watcher watcher = new Watcher(calls, settings, selection, listener);
        watchers.add(watcher);
        try (CompanionServer server = port == null ? null : new CompanionServer(settings.source(), port)) {
            watcher.run(server == null ? () -> {} : () -> server.reportTo(listener));
        } finally {
            watchers.remove(watcher);
        }
    }

    /** Runs the one selected solution once. Where several are selected by default, it takes the only accepted one. */
    public RunResult run(Selection selection, RunRequest request, JudgeListener listener) {
        return calls.execute(listener, call -> new SolutionRunner(call, request).run(selection));
    }

    /** Profiles such a solution, which has to be in Java, on the slowest of the selected cases. */
    public Profile profile(Selection selection, JudgeListener listener) {
        return calls.execute(listener, call -> new Profiler(call).profile(selection));
    }

    /**
     * Makes one file of such a solution, in Java, C or C++, and the helpers that it uses. It returns the file; or a failure, and
     * writes nothing, if the bundle's verdicts on the selected cases are not the solution's.
     */
    public AuthoringResult bundle(Selection selection, BundleRequest request, JudgeListener listener) {
        return calls.execute(listener, call -> new Bundler(call, request).bundle(selection));
    }

    /** Ranks by time those of the selected solutions that are expected to be accepted. */
    public Comparison compare(Selection selection, CompareRequest request, JudgeListener listener) {
        return calls.execute(listener, call -> new Comparer(call, request).compare(selection));
    }

    /** Adds cases to the one selected problem. It returns the saved inputs, and a failure for each one that it refused. */
    public AuthoringResult add(Selection selection, AddRequest request, JudgeListener listener) {
        return calls.execute(listener, call -> CaseAdder.add(call, selection, request));
    }

    /** Searches generated inputs for one that breaks a selected solution of the one selected problem, and shrinks it. */
    public StressResult stress(Selection selection, StressRequest request, JudgeListener listener) {
        return calls.execute(listener, call -> new StressTester(call, selection, request).run());
    }

    /**
     * Searches for the cases that the selected problems lack. It mutates the selected ones of their accepted Java solutions,
     * and reports each mutant that passes all cases but fails on a valid generated input.
     */
    public Audit audit(Selection selection, AuditRequest request, JudgeListener listener) {
        return calls.execute(listener, call -> new Auditor(call, request).audit(selection));
    }

    /** Makes problem folders, and returns them. It never overwrites.
     *
     * @param name the folder's path below the problems directory; null to take it from a package or a Competitive Companion file
     * @param from such a file or a folder of them, a statement in Markdown, or a folder or zip with cases, an ICPC package, a Polygon package, or the archive testcase.ac or one of its problems; null for no cases
     */
    public AuthoringResult newProblem(@Nullable String name, @Nullable Path from, JudgeListener listener) {
        return calls.execute(
                listener, call -> new ProblemImporter(call.source, call::diagnostic).make(name, from, call));
    }

    /** Stops the calls that are under way, and kills what they run. Later calls work as usual. */
    public void cancel() {
        watchers.forEach(Watcher::stop);
        calls.cancel();
    }

    /** Cancels any call, and returns when every process that this judge has started has ended. */
    @Override
    public void close() {
        watchers.forEach(Watcher::stop);
        calls.close();
        releaseHelpers.run();
    }
}
