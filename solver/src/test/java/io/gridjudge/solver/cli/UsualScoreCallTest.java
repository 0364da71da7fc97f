package io.gridjudge.solver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class UsualScoreCallTest {
    @Provide
    Arbitrary<List<String>> arguments() {
        String[] odd = {"", "-", "--", "-h", "0", "1000", "score", "solve", "@file", "a=b", "\"a b\"", "FILE", "true"};
        String[] options = {"--qu", "--qu=false", "--threads", "--threads=3", "--dictionary", "--dictionary=--qu"};
        return Arbitraries.oneOf(
                        Arbitraries.of(odd),
                        Arbitraries.of(options),
                        Arbitraries.of("2", "--dictionary=a=b", "--dictionary=", "--min-length=4"))
                .list()
                .ofMaxSize(4);
    }

    @Property(tries = 1000, seed = "5")
    void whatItTakesPicocliReadsAlike(@ForAll("arguments") List<String> arguments) {
        List<String> call = new ArrayList<>(List.of("score"));
        call.addAll(arguments);
        String[] args = call.toArray(String[]::new);
        ScoreCommand quick = UsualScoreCall.parse(args);
        if (quick != null) {
            Object full = SolverCli.commandLine()
                    .parseArgs(args)
                    .subcommand()
                    .commandSpec()
                    .userObject();
            assertThat(quick)
                    .usingRecursiveComparison()
                    .ignoringFields("search.dictionary.spec")
                    .isEqualTo(full);
        }
    }

    @Example
    void theUsualCallIsTaken() {
        ScoreCommand command = UsualScoreCall.parse("score", "--qu", "--threads=3", "--dictionary", "w.txt", "b.txt");
        assertThat(command.threads).isEqualTo(3);
        assertThat(command.search.qIsQu).isTrue();
        assertThat(command.search.dictionary.source).isEqualTo("w.txt");
        assertThat(command.search.input.file).isEqualTo("b.txt");
    }
}
