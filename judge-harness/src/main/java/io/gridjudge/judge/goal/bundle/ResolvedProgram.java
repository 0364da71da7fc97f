package io.gridjudge.judge.goal.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.language.SourceText;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.JavaOutline;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.util.Elements;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** A program's syntax trees, in which javac has resolved every name.  */
record ResolvedProgram(Trees trees, Elements elements, List<SourceFile> files) {
    private static final int MAX_ERRORS_SHOWN = 5;

    record SourceFile(CompilationUnitTree tree, String name, String text) {}

    static ResolvedProgram of(Code.Sources sources) throws IOException {
        List<JavaFileObject> own = new ArrayList<>();
        for (Map.Entry<String, Path> file : sources.own().entrySet()) {
            if (sources.isSource(file.getKey())) {
                String text =
                        sources.constants().substituteIn(SourceText.read(file.getKey(), file.getValue(), sources));
                if (JavaOutline.of(text).isCompact()) {
                    throw new JudgeException(
                            file.getKey() + " has methods outside a class", "put them in a class Main");
                }
                own.add(new SourcePath.Source(file.getKey(), "", () -> text));
            }
        }
        List<String> errors = new ArrayList<>();
        // As in its build, the files beside it count only if it needs them.
        ResolvedProgram program = resolve(own, List.of(sources.shared()), sources, errors);
        if (!errors.isEmpty()) {
            errors.clear();
            program = resolve(own, List.of(sources.shared(), sources.helpers()), sources, errors);
        }
        if (!errors.isEmpty()) {
            throw new JudgeException(
                            "the solution does not compile from its sources alone, with the JDK that runs the judge",
                            "use only that JDK and helpers that are sources")
                    .withDetails(ProgramOutput.firstLines(errors, MAX_ERRORS_SHOWN));
        }
        return program;
    }

    private static ResolvedProgram resolve(
            List<JavaFileObject> own, List<? extends Map<?, Path>> roots, Code.Sources sources, List<String> errors)
            throws IOException {
        Language.Options options = sources.language().options();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new JudgeException("the JVM that runs the judge has no compiler", "run it on a JDK");
        }
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-nowarn"));
        // The site's JDK may lack a class that would hide a helper, or make a name ambiguous.
        if (options.release() != null && options.release() <= Runtime.version().feature()) {
            arguments.addAll(List.of("--release", "" + options.release()));
            arguments.addAll(options.forCompiler().stream()
                    .filter("--enable-preview"::equals)
                    .toList());
        }
        DiagnosticListener<JavaFileObject> listener = said -> {
            if (said.getKind() == javax.tools.Diagnostic.Kind.ERROR) {
                errors.add(
                        (said.getSource() == null ? "" : said.getSource().getName() + ":" + said.getLineNumber() + ": ")
                                + said.getMessage(Locale.ROOT));
            }
        };
        JavacTask task = (JavacTask) compiler.getTask(
                Writer.nullWriter(),
                new SourcePath(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8), roots, sources),
                listener,
                arguments,
                null,
                own);
        List<CompilationUnitTree> units = new ArrayList<>();
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) {
                    units.add(event.getCompilationUnit());
                }
            }
        });
        task.analyze();
        List<SourceFile> files = new ArrayList<>();
        for (CompilationUnitTree unit : units) {
            files.add(new SourceFile(
                    unit,
                    unit.getSourceFile().getName(),
                    unit.getSourceFile().getCharContent(true).toString()));
        }
        return new ResolvedProgram(Trees.instance(task), task.getElements(), files);
    }

    int start(SourceFile file, Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(file.tree(), tree);
    }

    /** Is negative for what javac has added, such as a default constructor or the type of a {@code var}. */
    int end(SourceFile file, Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(file.tree(), tree);
    }
}
