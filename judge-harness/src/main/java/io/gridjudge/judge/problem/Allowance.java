package io.gridjudge.judge.problem;

import java.time.Duration;

/** What a language gets beyond a problem's limits: each is multiplied, and then added to. */
public record Allowance(double timeFactor, double extraSeconds, double memoryFactor, double extraMiB) {

    Limits applyTo(Limits limits) {
        Duration time = Duration.ofMillis(Math.round(limits.cpuTime().toMillis() * timeFactor + extraSeconds * 1000));
        long memory = Math.round(limits.memoryKiB() * memoryFactor + extraMiB * 1024);
        return new Limits(time, memory, limits.outputBytes(), limits.codeBytes());
    }
}
