package io.gridjudge.judge;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String ROOT = "io.gridjudge.judge";
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    /** The types of the root package that the inner packages speak in. Its other types are requests, listeners and the entry. */
    private static final Set<String> VOCABULARY =
            Set.of("Diagnostic", "FrontEnd", "Goal", "JudgeException", "Meter", "Option", "Project", "Sandbox");

    /** Each may use only those before it. */
    private static final List<String> LAYERS = List.of("""
            text vocabulary result listener spec problem
            engine.driver engine.process engine.supervisor engine.sandbox engine.program engine.language engine.compile engine.check
            engine.cache engine.warm engine.run
            format.folders format.settings format.cases format.solutions format
            request goal goal.verify goal.watch goal.compare goal.inspect goal.bundle goal.importer
            goal.search.shrink goal.search goal.search.audit
            report.json report entry command junit
            """.split("\\s+"));

    private static String layerOf(JavaClass type) {
        if (!type.getPackageName().equals(ROOT)) {
            return type.getPackageName().substring(ROOT.length() + 1);
        }
        String name = type.getBaseComponentType()
                .getName()
                .substring(ROOT.length() + 1)
                .replaceFirst("\\$.*", "");
        if (name.matches("Selection|\\w+Request")) {
            return "request";
        }
        return name.endsWith("Listener") ? "listener" : VOCABULARY.contains(name) ? "vocabulary" : "entry";
    }

    private static Stream<Dependency> ownDependencies() {
        return CLASSES.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT));
    }

    @Test
    void dependenciesRunOneWay() {
        assertThat(CLASSES.stream().map(ArchitectureTest::layerOf).distinct())
                .containsExactlyInAnyOrderElementsOf(LAYERS);
        assertThat(ownDependencies())
                .filteredOn(use ->
                        LAYERS.indexOf(layerOf(use.getOriginClass())) < LAYERS.indexOf(layerOf(use.getTargetClass())))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "engine.process, text vocabulary",
        "engine.supervisor, text vocabulary engine.process",
        "command, text vocabulary result listener request report entry",
        "junit, text vocabulary result listener request entry"
    })
    void somePackagesSeeOnlyAFewOthers(String layer, String others) {
        Stream<String> used = ownDependencies()
                .filter(use -> layerOf(use.getOriginClass()).equals(layer))
                .map(use -> layerOf(use.getTargetClass()));
        assertThat(used.distinct()).isNotEmpty().isSubsetOf((layer + " " + others).split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "format.settings, org.snakeyaml..",
        "goal.importer, org.commonmark..",
        "goal.importer, org.apache.commons.compress..",
        "junit, org.junit..",
        "junit, org.opentest4j..",
        "engine.check, com.github.difflib..",
        "goal.inspect, jdk.jfr..",
        "goal.search.audit, org.pitest..",
        "goal.bundle, com.sun.source..",
        "goal.importer, com.sun.net..",
        "report, one.convert..",
        "report, com.samskivert.."
    })
    void aLibraryIsSeenByOnePackageOnly(String owner, String library) {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + "." + owner)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }

    @Test
    void nothingOfMavenIsUsedOrEvenOnTheClassPath() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.maven..", "org.codehaus.plexus..", "org.eclipse.aether..")
                .check(CLASSES);
        assertThat(getClass().getResource("/org/apache/maven/plugin/Mojo.class"))
                .isNull();
    }

    @Test
    void noTextSpellsAnOptionOrACommandOfMaven() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file)
                            .content(UTF_8)
                            .doesNotContainPattern("mvn|Maven|-Djudge|judge:[a-z]|\"judge\\.(?!yaml)"));
        }
    }

    @Test
    void onlyTheToolchainsOwnPackageKnowsAnyOneOfThem() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..engine.language")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\wToolchain")
                .check(CLASSES);
    }

    @Test
    void everyGoalSelectsThroughTheWorkset() {
        noClasses()
                .that()
                .doNotHaveSimpleName("Workset")
                .should()
                .callMethod(Selection.class, "problems")
                .orShould()
                .callMethod(Selection.class, "solutions")
                .orShould()
                .callMethod(Selection.class, "cases")
                .check(CLASSES);
    }

    @Test
    void onlyTheHelperJvmsPrint() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..supervisor", "..driver")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .check(CLASSES);
    }

    @Test
    void processesAreStartedInFewPlaces() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..process", "..supervisor")
                .and()
                .doNotHaveSimpleName("GitRevision")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .check(CLASSES);
    }

    @Test
    void twoJudgesShareNoStaticVariable() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
    }
}
