package io.gridjudge.judge.problem;

import static java.lang.Integer.parseInt;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of several machines that share the work. Runs are dealt out in turn, so that slow solutions are spread. */
public record Shard(int number, int count) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,4})/(\\d{1,4})");

    public static Shard parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        Shard shard = form.matches() ? new Shard(parseInt(form.group(1)), parseInt(form.group(2))) : null;
        if (shard == null || shard.number < 1 || shard.number > shard.count) {
            throw JudgeException.badValue(Option.SHARD, text, "write the second of four shards as 2/4");
        }
        return shard;
    }

    public boolean takes(long runIndex) {
        return runIndex % count == number - 1;
    }

    @Override
    public String toString() {
        return number + "/" + count;
    }
}
