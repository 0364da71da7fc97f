package io.gridjudge.judge.format.settings;

import java.util.List;
import java.util.stream.Stream;

/** The keys of each settings file. */
public final class Keys {
    /** Those of a {@code judge.yaml} that the problems directory can give to every problem. */
    public static final List<String> SHARED =
            Yaml.keys("site limits languages allowance validator_flags input_file output_file encoding sandbox method");

    public static final List<String> JUDGE =
            Yaml.keys("solutions checker checker_points checker_trims interactor validator input_validators generators "
                    + String.join(" ", SHARED));

    public static final List<String> PROBLEM = Yaml.keys("""
            problem_format_version type name uuid version author credits source source_url license rights_owner
            embargo_until keywords limits validation validator_flags grading scoring languages allow_file_writing constants
            """);

    /** Those of a group or a case, in every version of the format. */
    public static final List<String> CASE = Yaml.keys("""
            output_validator_args output_validator_flags input_validator_args input_validator_flags args on_reject grading
            grader_flags accept_score reject_score range max_score score_aggregation require_pass scoring full_feedback hint
            description static_validator_args static_validation_score input_visualizer_args output_visualizer_args
            """);

    private Keys() {}

    /** Adds those that only the {@code judge.yaml} of the problems directory can have. */
    public static List<String> atTheTop(List<String> keys) {
        return Stream.concat(keys.stream(), SourceSettings.KEYS.stream()).toList();
    }
}
