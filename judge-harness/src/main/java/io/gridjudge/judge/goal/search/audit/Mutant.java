package io.gridjudge.judge.goal.search.audit;

import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A class with one small change.
 *
 * @param differsOn the outcomes of its site after which it may behave otherwise; on an input that has none, it need not run
 * @param change puts it in words, given the text of its line
 */
record Mutant(Site site, Set<Integer> differsOn, int line, UnaryOperator<String> change, Supplier<byte[]> classFile) {}
