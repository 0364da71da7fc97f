package io.gridjudge.judge.goal.bundle;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import io.gridjudge.judge.goal.bundle.ResolvedProgram.SourceFile;
import io.gridjudge.judge.problem.JavaOutline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** What the text of one top-level type declares, and which of its names would change their meaning in another file. */
final class TypeUsage extends TreePathScanner<@Nullable Void, @Nullable Void> {
    /**
     * A name that is found through the file's package or imports, or the qualified name of a top-level type.
     *
     * @param owner for a member that is imported, the type that it is imported from
     */
    record Reference(
            int start, int end, Element target, @Nullable TypeElement owner, boolean isQualified) {}

    final SourceFile file;
    final ClassTree tree;
    final TypeElement type;
    final List<Reference> references = new ArrayList<>();
    /** The variables and types, declared or inherited, that hide a top-level type of the same name. */
    final Set<String> innerNames = new HashSet<>();
    /** Where the type and its constructors are named. */
    final List<Integer> declarations = new ArrayList<>();

    /** The methods that it calls to get the name of a class, or a class by its name. */
    final Set<String> classNameCalls = new HashSet<>();

    private final ResolvedProgram program;
    private final Deque<Set<Element>> enclosingMembers = new ArrayDeque<>();

    TypeUsage(ResolvedProgram program, SourceFile file, ClassTree tree) {
        this.program = program;
        this.file = file;
        this.tree = tree;
        TreePath path = new TreePath(new TreePath(file.tree()), tree);
        type = (TypeElement) program.trees().getElement(path);
        addDeclaration(tree, tree.getModifiers());
        scan(path, null);
    }

    /** The name follows the given part. */
    private void addDeclaration(Tree declaration, Tree before) {
        int from = Math.max(program.start(file, declaration), program.end(file, before));
        int index = JavaOutline.indexOfWord(
                file.text(), type.getSimpleName().toString(), from, Math.max(from, program.end(file, declaration)));
        if (index >= 0) {
            declarations.add(index);
        }
    }

    @Override
    public @Nullable Void visitClass(ClassTree node, @Nullable Void unused) {
        TypeElement element = (TypeElement) program.trees().getElement(getCurrentPath());
        if (!element.equals(type)) {
            innerNames.add(node.getSimpleName().toString());
        }
        // Its members are not in scope in its own heading.
        scan(node.getModifiers(), null);
        scan(node.getTypeParameters(), null);
        scan(node.getExtendsClause(), null);
        scan(node.getImplementsClause(), null);
        scan(node.getPermitsClause(), null);
        Set<Element> members = new HashSet<>(program.elements().getAllMembers(element));
        members.stream()
                .filter(member -> member.getKind() != ElementKind.METHOD)
                .forEach(member -> innerNames.add(member.getSimpleName().toString()));
        enclosingMembers.push(members);
        scan(node.getMembers(), null);
        enclosingMembers.pop();
        return null;
    }

    @Override
    public @Nullable Void visitMethod(MethodTree node, @Nullable Void unused) {
        if (node.getName().contentEquals("<init>")
                && getCurrentPath().getParentPath().getLeaf().equals(tree)) {
            List<? extends Tree> parameters = node.getTypeParameters();
            addDeclaration(node, parameters.isEmpty() ? node.getModifiers() : parameters.get(parameters.size() - 1));
        }
        return super.visitMethod(node, null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree node, @Nullable Void unused) {
        innerNames.add(node.getName().toString());
        return super.visitVariable(node, null);
    }

    @Override
    public @Nullable Void visitTypeParameter(TypeParameterTree node, @Nullable Void unused) {
        innerNames.add(node.getName().toString());
        return super.visitTypeParameter(node, null);
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree node, @Nullable Void unused) {
        Element target = program.trees().getElement(getCurrentPath());
        if (target != null
                && node.getIdentifier().toString().matches("forName|get(Simple|Canonical|Type|Package)?Name")
                && String.valueOf(target.getEnclosingElement()).equals(Class.class.getName())) {
            classNameCalls.add(node.getIdentifier().toString());
        }
        if (target instanceof TypeElement named
                && named.getNestingKind() == NestingKind.TOP_LEVEL
                && isWritten(node, named)) {
            references.add(new Reference(program.start(file, node), program.end(file, node), target, null, true));
            return null;
        }
        return super.visitMemberSelect(node, null);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree node, @Nullable Void unused) {
        Element target = program.trees().getElement(getCurrentPath());
        if (target != null && isWritten(node, target)) {
            boolean isTopLevel = target instanceof TypeElement named && named.getNestingKind() == NestingKind.TOP_LEVEL;
            TypeElement owner = isTopLevel || isFoundWithoutImport(target) ? null : importedFrom(target);
            if (isTopLevel || owner != null) {
                references.add(new Reference(program.start(file, node), program.end(file, node), target, owner, false));
            }
        }
        return null;
    }

    private boolean isWritten(Tree node, Element target) {
        String name = target.getSimpleName().toString();
        return program.end(file, node) > 0 && file.text().startsWith(name, program.end(file, node) - name.length());
    }

    /** The constant of a case label, and the class of {@code outer.new Inner()}, are looked up in the type at hand. */
    private boolean isFoundWithoutImport(Element target) {
        TreePath parent = getCurrentPath().getParentPath();
        Tree above = (parent.getLeaf() instanceof ParameterizedTypeTree ? parent.getParentPath() : parent).getLeaf();
        boolean isLabel = target.getKind() == ElementKind.ENUM_CONSTANT
                && parent.getLeaf().getKind().name().matches("CASE|CONSTANT_CASE_LABEL")
                && !isBodyOf(parent.getLeaf());
        boolean isInnerCreation = target instanceof TypeElement
                && !target.getModifiers().contains(Modifier.STATIC)
                && above instanceof NewClassTree creation
                && creation.getEnclosingExpression() != null;
        return isLabel || isInnerCreation || enclosingMembers.stream().anyMatch(members -> members.contains(target));
    }

    private boolean isBodyOf(Tree parent) {
        return parent instanceof CaseTree rule && getCurrentPath().getLeaf().equals(rule.getBody());
    }

    /** A member may be imported from a public subclass of the class that declares it. */
    private @Nullable TypeElement importedFrom(Element member) {
        for (ImportTree line : file.tree().getImports()) {
            if (line.getQualifiedIdentifier() instanceof MemberSelectTree name
                    && (name.getIdentifier().contentEquals("*")
                            || name.getIdentifier().equals(member.getSimpleName()))
                    && program.trees().getElement(new TreePath(new TreePath(file.tree()), name.getExpression()))
                            instanceof TypeElement owner
                    && (member instanceof TypeElement || member.getModifiers().contains(Modifier.STATIC))
                    && program.elements().getAllMembers(owner).contains(member)) {
                return owner;
            }
        }
        return null;
    }

    /** Returns the top-level type that an element is, or lies in. */
    static TypeElement topLevelOf(Element element) {
        Element outer = element;
        while (!(Objects.requireNonNull(outer.getEnclosingElement()) instanceof PackageElement)) {
            outer = Objects.requireNonNull(outer.getEnclosingElement());
        }
        return (TypeElement) outer;
    }
}
