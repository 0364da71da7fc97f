package io.gridjudge.solver.cli;

import io.gridjudge.solver.Strategy;
import io.gridjudge.solver.WorkLimitException;
import io.gridjudge.solver.download.Sha256;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.StandardOutput;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The entry point of {@code solver-cli.jar}. */
@Command(
        name = "java -jar solver-cli.jar",
        description = "Finds dictionary words on letter grids.",
        subcommands = {
            WordPuzzleCommand.class,
            BoggleCommand.class,
            SolveCommand.class,
            ScoreCommand.class,
            PackCommand.class
        },
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {"0:done", "1:bad input", "2:bad usage"})
public final class SolverCli {
    private static final int BAD_INPUT = 1;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private SolverCli() {}

    public static void main(String[] args) {
        int status;
        try {
            ScoreCommand score = UsualScoreCall.parse(args);
            status = score != null ? score.call() : parseAndRun(args);
            if (status == 0) {
                StandardOutput.check();
            }
        } catch (BadInputException | WorkLimitException e) {
            System.err.println(e.getMessage());
            status = BAD_INPUT;
        } catch (OutOfMemoryError e) {
            System.err.println(
                    "Java ran out of memory for this input; allow more, as in java -Xmx2g -jar solver-cli.jar");
            status = BAD_INPUT;
        }
        System.exit(status);
    }

    private static int parseAndRun(String[] args) {
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8));
        int status = commandLine().setOut(out).execute(args);
        out.flush();
        return status;
    }

    static CommandLine commandLine() {
        return new CommandLine(new SolverCli())
                // A file may be named @something.
                .setExpandAtFiles(false)
                .registerConverter(Strategy.class, explaining(Strategy::named))
                .registerConverter(Sha256.class, explaining(Sha256::new))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof BadInputException || failure instanceof WorkLimitException)) {
                        throw failure;
                    }
                    command.getErr().println(failure.getMessage());
                    return BAD_INPUT;
                });
    }

    /** Shows the parser's own message in place of picocli's account of the exception. */
    private static <T> ITypeConverter<T> explaining(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }
}
