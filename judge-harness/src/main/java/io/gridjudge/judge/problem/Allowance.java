package io.gridjudge.judge.problem;

import java.time.Duration;

/** What a language gets beyond a problem's limits: each is multiplied, and then added to. */
public record Allowance(double timeFactor, double extraSeconds, double memoryFactor, double extraMiB) {

    Limits applyTo(Limits limits) {
        return new Limits(
                Duration.ofMillis(Math.round(limits.cpuTime().toMillis() * timeFactor + extraSeconds * 1000)),
                Math.round(limits.memoryKiB() * memoryFactor + extraMiB * 1024),
                limits.outputBytes(),
                limits.codeBytes());
    }
}
