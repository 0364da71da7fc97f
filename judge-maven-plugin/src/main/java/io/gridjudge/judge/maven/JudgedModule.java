package io.gridjudge.judge.maven;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.command.ModuleOutput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.Dependency;
import org.jspecify.annotations.Nullable;

/** The module whose classes are judged. It hands out only what this run of Maven has compiled, never an installed jar. */
final class JudgedModule implements Project {
    private static final String SKIP_COMPILING = "maven.main.skip";

    private final MavenSession session;
    private final BuildLayout layout;
    private final ProjectDependenciesResolver resolver;
    private final String pluginId;
    final Optional<MavenProject> module; // Empty if the module is one that Maven is not building.
    private @Nullable List<Path> classPath;

    JudgedModule(
            MavenSession session,
            BuildLayout layout,
            ProjectDependenciesResolver resolver,
            String pluginId,
            @Nullable String name,
            MavenProject byDefault) {
        this.session = session;
        this.layout = layout;
        this.resolver = resolver;
        this.pluginId = pluginId;
        Path problems = layout.start.problemsDirectory();
        if (!layout.hasPom()) {
            module = Optional.empty();
            return;
        }
        Path own = byDefault.getBasedir().toPath();
        module = name == null ? inFolder(layout.hasModuleIn(problems) ? problems : own) : Optional.of(named(name));
    }

    private MavenProject named(String name) {
        Stream<String> names = session.getProjects().stream().map(MavenProject::getArtifactId);
        String remedy = "choose from " + names.collect(Collectors.joining(", "));
        return find(project ->
                        name.equals(id(project)) || name.replaceFirst("^:", "").equals(project.getArtifactId()))
                .or(() -> inFolder(layout.directory().resolve(name)))
                .orElseThrow(() -> new JudgeException(Option.MODULE, '"' + name + "\" is not being built", remedy));
    }

    private Optional<MavenProject> inFolder(Path folder) {
        return find(project -> BuildLayout.normal(project.getBasedir().toPath()).equals(BuildLayout.normal(folder)));
    }

    private Optional<MavenProject> find(Predicate<MavenProject> wanted) {
        return session.getProjects().stream().filter(wanted).findFirst();
    }

    private static String id(MavenProject project) {
        return project.getGroupId() + ":" + project.getArtifactId();
    }

    @Override
    public Path buildDirectory() {
        // What the build makes there is as stale as the classes that made it.
        classPath();
        return Path.of(require().getBuild().getDirectory());
    }

    @Override
    @SuppressWarnings("JavaUtilDate") // Maven's API.
    public Instant startTime() {
        return session.getStartTime().toInstant().truncatedTo(ChronoUnit.SECONDS);
    }

    @Override
    public List<Path> classPath() {
        if (classPath == null) {
            List<Path> entries = new ArrayList<>(freshClasses(require()));
            for (Dependency dependency : dependencies()) {
                entries.addAll(locate(dependency.getArtifact()));
            }
            classPath = List.copyOf(entries);
        }
        return classPath;
    }

    @Override
    public Optional<Project> buildRevision(String revision, UnaryOperator<Path> locate) throws IOException {
        if (!layout.hasPom()) {
            return Optional.of(Project.of(List.of(), locate.apply(layout.buildDirectory())));
        }
        Path pom = locate.apply(layout.top.getFile().toPath());
        Path report = locate.apply(layout.directory()).resolve(".judge-class-path");
        BaselineBuild build = new BaselineBuild(session, pluginId, revision);
        return Files.exists(pom) ? Optional.of(build.compile(pom, report)) : Optional.empty();
    }

    @Override
    public List<Path> sourceDirectories() {
        return session.getProjects().stream()
                .flatMap(project -> project.getCompileSourceRoots().stream())
                .map(Path::of)
                .toList();
    }

    static ModuleOutput outputOf(MavenProject module) {
        Path folder = Path.of(module.getBuild().getOutputDirectory());
        List<Map.Entry<Path, Path>> resources = module.getResources().stream()
                .map(one -> Map.entry(
                        module.getBasedir().toPath().resolve(one.getDirectory()),
                        folder.resolve(Objects.toString(one.getTargetPath(), ""))
                                .normalize()))
                .toList();
        List<Path> sources = ForkedCompilation.sourceFolders(module).toList();
        return new ModuleOutput(
                module.getFile().toPath(),
                sources,
                resources,
                Path.of(module.getBuild().getDirectory()),
                folder);
    }

    /** Returns the judged module and the modules that it depends on, unless they are not compiled. */
    List<MavenProject> neededModules() {
        List<MavenProject> needed = new ArrayList<>(module.stream().toList());
        for (int next = 0; next < needed.size(); next++) {
            needed.get(next).getDependencies().stream()
                    .filter(dependency -> !"test".equals(dependency.getScope()))
                    .flatMap(dependency ->
                            find(project -> id(project)
                                            .equals(dependency.getGroupId() + ":" + dependency.getArtifactId()))
                                    .stream())
                    .filter(project -> !needed.contains(project))
                    .forEach(needed::add);
        }
        return skipsCompiling(needed) ? List.of() : needed;
    }

    private boolean skipsCompiling(List<MavenProject> projects) {
        return projects.stream()
                .anyMatch(project -> Boolean.parseBoolean(session.getUserProperties()
                        .getProperty(SKIP_COMPILING, project.getProperties().getProperty(SKIP_COMPILING))));
    }

    private MavenProject require() {
        if (!layout.hasPom()) {
            throw new JudgeException(
                    "without a POM, there are no classes and no build folder",
                    "add a pom.xml to " + layout.directory() + ", or judge a source file");
        }
        return module.orElseThrow(() -> notBuilt("the module that has this solution"));
    }

    private List<Dependency> dependencies() {
        var request = new DefaultDependencyResolutionRequest(require(), session.getRepositorySession());
        request.setResolutionFilter((node, parents) ->
                node.getDependency() == null || node.getDependency().getScope().matches("compile|runtime|system"));
        try {
            return resolver.resolve(request).getResolvedDependencies();
        } catch (DependencyResolutionException e) {
            // The likely cause has a better message than Maven's.
            e.getResult().getUnresolvedDependencies().stream()
                    .map(Dependency::getArtifact)
                    .filter(artifact -> layout.hasModule(artifact.getGroupId(), artifact.getArtifactId()))
                    .forEach(this::locate);
            throw new JudgeException(String.valueOf(e.getMessage()), "");
        }
    }

    private List<Path> locate(Artifact artifact) {
        String id = artifact.getGroupId() + ":" + artifact.getArtifactId();
        if (!artifact.getExtension().equals("jar")) {
            return List.of();
        }
        List<Path> jar = Stream.ofNullable(artifact.getFile()).map(File::toPath).toList();
        Optional<MavenProject> sibling =
                find(project -> id(project).equals(id) && project.getVersion().equals(artifact.getBaseVersion()));
        if (sibling.isPresent() && artifact.getClassifier().isEmpty()) {
            List<Path> classes = freshClasses(sibling.get());
            // A jar packaged in this run may hold more than the classes, such as shaded libraries.
            return sibling.get().hasLifecyclePhase("package") && !jar.isEmpty() ? jar : classes;
        }
        if (find(project -> id(project).equals(id)).isEmpty()
                && layout.hasModule(artifact.getGroupId(), artifact.getArtifactId())) {
            throw notBuilt(artifact.getArtifactId());
        }
        return jar;
    }

    private List<Path> freshClasses(MavenProject project) {
        if (skipsCompiling(List.of(project))) {
            throw new JudgeException("with " + SKIP_COMPILING + " the classes may be stale", "leave it out");
        }
        if (!project.getPackaging().equals("pom") && !project.hasLifecyclePhase("compile")) {
            String message =
                    project.getArtifactId() + " has not been compiled in this run, so its classes may be stale";
            throw new JudgeException(
                    message, "run judge:verify, or bind verify-no-fork in a module that depends on it");
        }
        Optional<Path> stale = Uncheck.get(() -> outputOf(project).staleFileAfterCompiling(startTime()));
        if (stale.isPresent()) {
            throw new JudgeException(
                            "is stale: its source was replaced or deleted, and Maven has not noticed", "run mvn clean")
                    .at(stale.get());
        }
        return List.of(Path.of(project.getBuild().getOutputDirectory()));
    }

    private JudgeException notBuilt(String what) {
        String message = what + " is not part of this run, so an installed jar would be judged, which may be stale";
        return new JudgeException(message, "start Maven in " + layout.directory() + ", without -pl or with -am");
    }
}
