package io.gridjudge.judge.compare;

import io.gridjudge.judge.problem.Solution;
import java.util.List;

/** An old revision that has been built. */
public interface Baseline {
    String name();

    /** Returns the problem's solutions as they were: none if it was not there. Throws if it cannot be read. */
    List<Solution> solutionsOf(String problem);
}
