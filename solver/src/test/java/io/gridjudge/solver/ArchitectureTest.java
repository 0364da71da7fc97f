package io.gridjudge.solver;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final Path MAIN = Path.of("target/classes");
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath(MAIN);

    @Test
    void packagesFormNoCycle() {
        slices().matching("io.gridjudge.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyTheCommandLineAndTheReadersOfOtherFormatsNeedAnotherJar() {
        classes()
                .that()
                .resideOutsideOfPackages("..cli", "..download")
                .and()
                .haveNameNotMatching(".*\\.(DelimitedRows|JsonList|HunspellList|AffixFile)")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "io.gridjudge.solver..", "java..", "jdk.incubator.vector", "org.jspecify.annotations")
                .check(CLASSES);
    }

    @Test
    void onlyTheCommandLineDownloads() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..cli", "..download")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..cli", "..download")
                .check(CLASSES);
    }

    @Test
    void strategiesAreReachedOnlyThroughTheInterface() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..strategy")
                .should()
                .dependOnClassesThat()
                .implement(Strategy.class)
                .check(CLASSES);
    }

    @Test
    void everyStrategyIsRegistered() throws IOException {
        List<String> written = CLASSES.stream()
                .filter(type -> type.isAssignableTo(Strategy.class))
                .filter(type -> !type.getModifiers().contains(JavaModifier.ABSTRACT))
                .map(JavaClass::getName)
                .toList();
        assertThat(Strategy.all().stream().map(strategy -> strategy.getClass().getName()))
                .as("the providers in META-INF/services/io.gridjudge.solver.Strategy")
                .containsExactlyInAnyOrderElementsOf(written);
        assertThat(module().provides().iterator().next().providers())
                .as("the providers in module-info.java")
                .containsExactlyInAnyOrderElementsOf(written);
    }

    @Test
    void onlyTheApiIsExported() throws IOException {
        assertThat(module().exports())
                .extracting(ModuleDescriptor.Exports::source)
                .containsExactly("io.gridjudge.solver");
    }

    private static ModuleDescriptor module() throws IOException {
        return ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(MAIN.resolve("module-info.class"))));
    }
}
