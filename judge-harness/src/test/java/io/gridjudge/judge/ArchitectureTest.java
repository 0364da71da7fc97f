package io.gridjudge.judge;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    @Test
    void packagesFormNoCycle() {
        slices().matching("io.gridjudge.judge.(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({"run, com.sun.jna..", "problem, org.snakeyaml..", "author, org.commonmark.."})
    void aLibraryIsSeenByOnePackageOnly(String owner, String library) {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.gridjudge.judge." + owner)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }

    @Test
    void measuringKnowsNothingOfVerdictsOrProblems() {
        noClasses()
                .that()
                .resideInAPackage("..judge.run")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..judge.verdict", "..judge.problem")
                .check(CLASSES);
    }
}
