package io.gridjudge.judge.maven;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ThinMojosTest {
    @Test
    void thePluginReachesTheJudgeOnlyThroughItsEntry() {
        noClasses()
                .should()
                .dependOnClassesThat(resideInAPackage("io.gridjudge.judge.*..")
                        .and(resideOutsideOfPackages("..maven", "..result", "..command")))
                .check(new ClassFileImporter().importPath("target/classes"));
    }
}
