package io.gridjudge.judge.engine.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sites' {@code ListNode} and {@code TreeNode}. A solution may declare its own, so they are known by their names. */
final class Nodes {
    private final Class<?> type;
    private final Field value;
    // The next node of a list, or the left and right child of a tree.
    private final List<Field> links = new ArrayList<>();

    Nodes(Class<?> type) throws NoSuchFieldException {
        this.type = type;
        value = field("val");
        for (String name : type.getSimpleName().equals("ListNode") ? List.of("next") : List.of("left", "right")) {
            links.add(field(name));
        }
    }

    static boolean are(Class<?> type) {
        return type.getSimpleName().equals("ListNode") || type.getSimpleName().equals("TreeNode");
    }

    private Field field(String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    Class<?> valueType() {
        return value.getType();
    }

    boolean isTree() {
        return links.size() > 1;
    }

    /** Uses the constructor with the fewest parameters, and gives it zeros and nulls. */
    static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?>[] all = type.getDeclaredConstructors();
        Constructor<?> simplest = all[0];
        for (Constructor<?> other : all) {
            simplest = other.getParameterCount() < simplest.getParameterCount() ? other : simplest;
        }
        @Nullable Object[] zeros = new Object[simplest.getParameterCount()];
        for (int i = 0; i < zeros.length; i++) {
            zeros[i] = Array.get(Array.newInstance(simplest.getParameterTypes()[i], 1), 0);
        }
        simplest.setAccessible(true);
        return simplest.newInstance(zeros);
    }

    /** The values come level by level, with null for a child that is missing. A list is a tree of single children. */
    @Nullable
    Object build(List<@Nullable Object> values) throws ReflectiveOperationException {
        List<Object> nodes = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            int parent = (i - 1) / links.size();
            if (values.get(i) != null) {
                if (i > 0 && parent >= nodes.size()) {
                    throw new Misfit("[" + i + "] has no parent");
                }
                Object node = create(type);
                value.set(node, values.get(i));
                if (i > 0) {
                    links.get((i - 1) % links.size()).set(nodes.get(parent), node);
                }
                nodes.add(node);
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    List<@Nullable Object> valuesFrom(Object first) throws IllegalAccessException {
        requireNoCycle(first);
        List<@Nullable Object> nodes = new ArrayList<>(List.of(first));
        int end = 0;
        for (int i = 0; i < nodes.size(); i++) {
            Object node = nodes.get(i);
            if (node != null) {
                for (Field link : links) {
                    nodes.add(link.get(node));
                }
                nodes.set(i, value.get(node));
                end = i + 1;
            }
        }
        return nodes.subList(0, end);
    }

    /** Trees may share a subtree. So a node is passed once every link to it is, which never happens on a cycle. */
    private void requireNoCycle(Object first) throws IllegalAccessException {
        IdentityHashMap<Object, Integer> linksTo = new IdentityHashMap<>();
        linksTo.put(first, 0);
        List<Object> found = new ArrayList<>(List.of(first));
        for (int i = 0; i < found.size(); i++) {
            for (Field link : links) {
                Object child = link.get(found.get(i));
                if (child != null && linksTo.put(child, linksTo.getOrDefault(child, 0) + 1) == null) {
                    found.add(child);
                }
            }
        }
        List<Object> passed = new ArrayList<>(linksTo.getOrDefault(first, 0) == 0 ? List.of(first) : List.of());
        for (int i = 0; i < passed.size(); i++) {
            for (Field link : links) {
                Object child = link.get(passed.get(i));
                if (child != null && Objects.equals(linksTo.put(child, linksTo.getOrDefault(child, 0) - 1), 1)) {
                    passed.add(child);
                }
            }
        }
        if (passed.size() < found.size()) {
            throw new IllegalStateException("the result's nodes form a cycle");
        }
    }
}
