package io.gridjudge.judge.maven;

import io.gridjudge.judge.command.StartFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** The whole build as it lies on disk, of which Maven may be running only a part. */
final class BuildLayout {
    final MavenProject top;
    final StartFolder start;
    private final Set<Path> poms = new HashSet<>();
    private final Set<String> modules = new HashSet<>();

    private BuildLayout(MavenProject top) {
        this.top = top;
        start = StartFolder.asTop(normal(top.getBasedir().toPath()));
        addModule(top.getFile().toPath());
    }

    /** Maven stands in an empty project for the missing one. */
    private BuildLayout(MavenProject standIn, StartFolder start) {
        top = standIn;
        this.start = start;
    }

    /** The top is the highest parent on disk that lists the starting project among its modules. */
    static BuildLayout of(MavenSession session, boolean namesItsProblems) {
        if (session.getTopLevelProject().getFile() == null) {
            Path folder = normal(Path.of(session.getExecutionRootDirectory()));
            return new BuildLayout(
                    session.getTopLevelProject(),
                    namesItsProblems ? StartFolder.asTop(folder) : StartFolder.of(folder));
        }
        MavenProject start = session.getAllProjects().stream()
                .filter(project -> project.getFile().equals(session.getRequest().getPom()))
                .findFirst()
                .orElse(session.getTopLevelProject());
        BuildLayout layout = new BuildLayout(start);
        for (MavenProject above = start.getParent();
                above != null && above.getFile() != null;
                above = above.getParent()) {
            BuildLayout larger = new BuildLayout(above);
            if (larger.poms.contains(normal(start.getFile().toPath()))) {
                layout = larger;
            }
        }
        return layout;
    }

    private void addModule(Path location) {
        Path pom = normal(Files.isDirectory(location) ? location.resolve("pom.xml") : location);
        if (!poms.add(pom)) {
            return;
        }
        try (InputStream in = Files.newInputStream(pom)) {
            Model model = new MavenXpp3Reader().read(in, false);
            String inherited =
                    model.getParent() == null ? "" : model.getParent().getGroupId();
            modules.add(Objects.requireNonNullElse(model.getGroupId(), inherited) + ":" + model.getArtifactId());
            List<String> children = new ArrayList<>(model.getModules());
            model.getProfiles().forEach(profile -> children.addAll(profile.getModules()));
            children.forEach(module -> addModule(pom.resolveSibling(module)));
        } catch (IOException | XmlPullParserException e) {
            // A module of an inactive profile may be absent, and Maven itself reports any other.
        }
    }

    static Path normal(Path path) {
        return path.toAbsolutePath().normalize();
    }

    Path directory() {
        return start.top();
    }

    boolean hasPom() {
        return top.getFile() != null;
    }

    Path buildDirectory() {
        return hasPom() ? Path.of(top.getBuild().getDirectory()) : directory().resolve("target");
    }

    /** A relative path starts where Maven was started if it was typed with -D, and else at the top of the build. */
    Path resolve(String path, String typed) {
        return normal((typed.contains(path) ? Path.of("") : directory()).resolve(path));
    }

    boolean hasModuleIn(Path folder) {
        return poms.contains(folder.resolve("pom.xml"));
    }

    boolean hasModule(String groupId, String artifactId) {
        return modules.contains(groupId + ":" + artifactId);
    }
}
