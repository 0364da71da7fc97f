package io.gridjudge.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Judge;
import io.gridjudge.solver.Solver;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import org.junit.jupiter.api.Test;

class CompatibilityTest {
    private static void assertKeeps(String list, SortedSet<String> offered) throws IOException {
        Path current =
                Files.write(Files.createDirectories(Path.of("target/api")).resolve(list), offered);
        List<String> promised = Files.readAllLines(Path.of("api", list));
        assertThat(promised.stream().filter(line -> !offered.contains(line)))
                .as("Users rely on these lines of compatibility/api/%s; bring them back", list)
                .isEmpty();
        assertThat(offered.stream().filter(line -> !promised.contains(line)))
                .as("These would have to be kept for good; hide them, or copy compatibility/%s to api/", current)
                .isEmpty();
    }

    @Test
    void theSolverKeepsItsExportedTypes() throws Exception {
        assertKeeps("solver.txt", TypeSignatures.ofModuleWith(Solver.class));
    }

    @Test
    void theHarnessKeepsItsExportedTypes() throws Exception {
        assertKeeps("harness.txt", TypeSignatures.ofModuleWith(Judge.class));
    }

    @Test
    void thePluginKeepsItsGoalsAndProperties() throws Exception {
        try (InputStream descriptor = getClass().getResourceAsStream("/META-INF/maven/plugin.xml")) {
            assertKeeps("goals.txt", GoalSignatures.of(descriptor));
        }
    }
}
