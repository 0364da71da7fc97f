package io.gridjudge.judge.result;

import java.util.List;
import java.util.Map;

/**
 * Where a Java solution has spent its time on one case. Shares are of all samples, from 0 to 1, and each list has the
 * largest first.
 *
 * @param run the case as it was judged, without the profiler
 * @param isCutOff whether the solution was still running when the recording ended
 * @param gcSamples those that have fallen into garbage collection, and are not among the others
 * @param stacks the number of samples for each stack, whose methods are separated by semicolons, the outermost first; the solution's own have their line, as in {@code Main.main:12}
 */
public record Profile(
        String problem,
        String solution,
        CaseResult run,
        boolean isCutOff,
        long samples,
        long gcSamples,
        List<HotMethod> methods,
        List<HotLine> lines,
        List<Allocation> allocations,
        Map<String, Long> stacks) {

    /** A method's share by itself, and together with what it calls. */
    public record HotMethod(String name, double ownShare, double totalShare) {}

    /** A line of the solution's own code. Its text is empty if the source is not known. */
    public record SourceLine(String file, int number, String text) {}

    /** A line's share, together with the JDK's methods that it calls. */
    public record HotLine(SourceLine line, double share) {}

    /** What a line has allocated, estimated from samples. The type is the one with the most bytes. */
    public record Allocation(SourceLine line, String type, long bytes) {}
}
