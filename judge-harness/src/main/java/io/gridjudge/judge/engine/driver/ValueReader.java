package io.gridjudge.judge.engine.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads JSON straight into the types that a method asks for, so that a large input costs the solution little memory. */
final class ValueReader {
    private static final int SHOWN_LETTERS = 30;

    private final String text;
    private int at;

    /** Its message starts with the path to the value, which each level adds to. */
    static final class Misfit extends RuntimeException {
        Misfit(String message) {
            super(message);
        }
    }

    ValueReader(String text) {
        this.text = text;
    }

    /** Values go by their order, unless each has the name of a parameter. Sites and solutions may differ in their names. */
    @Nullable
    Object[] arguments(Parameter[] parameters) throws ReflectiveOperationException {
        List<String> names = new ArrayList<>();
        for (Parameter parameter : parameters) {
            names.add(parameter.isNamePresent() ? parameter.getName() : "" + (names.size() + 1));
        }
        takes("Input:");
        List<String> given = new ArrayList<>();
        List<Integer> starts = new ArrayList<>();
        for (; peek() != 0; takes(",")) {
            given.add(name());
            starts.add(at);
            skipValue();
        }
        if (given.size() != parameters.length) {
            throw new Misfit("it has " + given.size() + " values, for the parameters " + String.join(", ", names));
        }
        @Nullable Object[] arguments = new Object[parameters.length];
        for (int i = 0; i < arguments.length; i++) {
            at = starts.get(given.containsAll(names) ? given.indexOf(names.get(i)) : i);
            String name = parameters[i].isNamePresent() || given.get(i).isEmpty() ? names.get(i) : given.get(i);
            arguments[i] = read(parameters[i].getParameterizedType(), "parameter ", name, "");
        }
        return arguments;
    }

    private String name() {
        int start = at;
        String word = peek() == '"' ? "" : word();
        if (!word.isEmpty() && takes("=")) {
            return word;
        }
        at = start;
        return "";
    }

    private void skipValue() {
        int depth = 0;
        do {
            char next = peek();
            if (next == '"') {
                string();
            } else if (next == 0 || (depth == 0 && "]},:=".indexOf(next) >= 0)) {
                throw new Misfit("it is no JSON: "
                        + (next == 0 ? "a bracket is not closed, or a value is missing" : shown() + " is no value"));
            } else if (word().isEmpty()) {
                depth += "[{".indexOf(next) >= 0 ? 1 : "]}".indexOf(next) >= 0 ? -1 : 0;
                at++;
            }
        } while (depth > 0);
    }

    /** The place has three parts, so that no text is built for a value that fits. */
    private @Nullable Object read(Type type, String before, Object place, String after)
            throws ReflectiveOperationException {
        try {
            return read(type);
        } catch (Misfit misfit) {
            throw new Misfit(before + place + after + misfit.getMessage());
        }
    }

    private @Nullable Object read(Type type) throws ReflectiveOperationException {
        Class<?> raw = rawOf(type);
        char next = peek();
        if (!raw.isPrimitive() && takes("null")) {
            return null;
        } else if (next == '[') {
            return sequence(type, raw);
        } else if (next == '{'
                && (raw.isRecord()
                        || raw.isAssignableFrom(LinkedHashMap.class)
                        || raw.isAssignableFrom(TreeMap.class))) {
            return raw.isRecord() ? record(raw) : map(type, raw);
        }
        int start = at;
        Object value = next == '"' ? fromText(string(), raw) : fromWord(word(), raw);
        if (value == null) {
            at = start;
            throw misfit(raw);
        }
        return value;
    }

    private Misfit misfit(Class<?> raw) {
        return new Misfit(" is " + shown() + ", which is no " + raw.getSimpleName());
    }

    private String shown() {
        int start = at;
        int end = peek() == '"' ? text.indexOf('"', at + 1) + 1 : word().isEmpty() ? text.length() : at;
        return text.substring(start, Math.min(Math.max(end, start), start + SHOWN_LETTERS))
                .strip()
                .replace('\n', ' ');
    }

    private static Class<?> rawOf(Type type) {
        if (type instanceof ParameterizedType generic) {
            return (Class<?>) generic.getRawType();
        } else if (type instanceof GenericArrayType array) {
            return rawOf(array.getGenericComponentType()).arrayType();
        } else if (type instanceof WildcardType wildcard) {
            return rawOf(wildcard.getUpperBounds()[0]);
        }
        return type instanceof TypeVariable<?> variable ? rawOf(variable.getBounds()[0]) : (Class<?>) type;
    }

    private static Type argumentOf(Type type, int index) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
    }

    private @Nullable Object sequence(Type type, Class<?> raw) throws ReflectiveOperationException {
        if (raw.isArray()) {
            return array(
                    type instanceof GenericArrayType generic
                            ? generic.getGenericComponentType()
                            : raw.getComponentType());
        }
        Nodes nodes = Nodes.are(raw) ? new Nodes(raw) : null;
        Collection<@Nullable Object> items = nodes != null ? new ArrayList<>() : collectionFor(raw);
        for (boolean more = opens('[', "]"); more; more = goesOn("]")) {
            boolean isGap = nodes != null && nodes.isTree() && takes("null");
            items.add(
                    isGap
                            ? null
                            : read(nodes != null ? nodes.valueType() : argumentOf(type, 0), "[", items.size(), "]"));
        }
        return nodes != null ? nodes.build(new ArrayList<>(items)) : items;
    }

    @SuppressWarnings("JdkObsolete") // A parameter may have that type.
    private Collection<@Nullable Object> collectionFor(Class<?> raw) {
        for (Collection<@Nullable Object> kind : List.<Collection<@Nullable Object>>of(
                new ArrayList<>(), new LinkedHashSet<>(), new ArrayDeque<>(), new LinkedList<>(), new TreeSet<>())) {
            if (raw.isInstance(kind)) {
                return kind;
            }
        }
        throw misfit(raw);
    }

    private Object array(Type itemType) throws ReflectiveOperationException {
        Object array = Array.newInstance(rawOf(itemType), 4);
        int count = 0;
        for (boolean more = opens('[', "]"); more; more = goesOn("]")) {
            array = count == Array.getLength(array) ? resized(array, 2 * count, count) : array;
            Array.set(array, count, read(itemType, "[", count, "]"));
            count++;
        }
        return resized(array, count, count);
    }

    private static Object resized(Object array, int length, int used) {
        Object other = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, other, 0, used);
        return other;
    }

    private Map<Object, @Nullable Object> map(Type type, Class<?> raw) throws ReflectiveOperationException {
        Map<Object, @Nullable Object> map =
                raw.isAssignableFrom(LinkedHashMap.class) ? new LinkedHashMap<>() : new TreeMap<>();
        Class<?> keyType = rawOf(argumentOf(type, 0));
        for (boolean more = opens('{', "}"); more; more = goesOn("}")) {
            String name = key();
            Object key = Optional.ofNullable(fromText(name, keyType)).orElse(fromWord(name, keyType));
            if (key == null) {
                throw new Misfit(" has the key \"" + name + "\", which is no " + keyType.getSimpleName());
            }
            map.put(key, read(argumentOf(type, 1), ".", name, ""));
        }
        return map;
    }

    private Object record(Class<?> raw) throws ReflectiveOperationException {
        Map<String, Type> missing = new LinkedHashMap<>();
        List<Class<?>> types = new ArrayList<>();
        for (RecordComponent component : raw.getRecordComponents()) {
            missing.put(component.getName(), component.getGenericType());
            types.add(component.getType());
        }
        List<String> names = List.copyOf(missing.keySet());
        @Nullable Object[] values = new Object[names.size()];
        for (boolean more = opens('{', "}"); more; more = goesOn("}")) {
            String name = key();
            Type type = missing.remove(name);
            if (type == null) {
                throw new Misfit(
                        " has \"" + name + "\", but a " + raw.getSimpleName() + " has " + String.join(", ", names));
            }
            values[names.indexOf(name)] = read(type, ".", name, "");
        }
        if (!missing.isEmpty()) {
            throw new Misfit(" lacks " + String.join(", ", missing.keySet()));
        }
        Constructor<?> constructor = raw.getDeclaredConstructor(types.toArray(new Class<?>[0]));
        constructor.setAccessible(true);
        return constructor.newInstance(values);
    }

    /** Returns null if it does not fit. */
    private static @Nullable Object fromText(String text, Class<?> raw) {
        if (raw.isEnum()) {
            for (Object constant : raw.getEnumConstants()) {
                if (constant.toString().equals(text)) {
                    return constant;
                }
            }
        } else if (raw == char.class || raw == Character.class) {
            return text.length() == 1 ? text.charAt(0) : null;
        }
        return raw == char[].class ? text.toCharArray() : raw.isInstance(text) ? text : null;
    }

    /** Returns null if it does not fit. A type that leaves it open gets the narrowest of the usual ones. */
    private static @Nullable Object fromWord(String word, Class<?> raw) {
        if (word.equals("true") || word.equals("false")) {
            return (raw == boolean.class || raw.isAssignableFrom(Boolean.class)) ? Boolean.valueOf(word) : null;
        }
        try {
            return switch (raw.getSimpleName()) {
                case "int", "Integer" -> Integer.valueOf(word);
                case "long", "Long" -> Long.valueOf(word);
                case "short", "Short" -> Short.valueOf(word);
                case "byte", "Byte" -> Byte.valueOf(word);
                case "double", "Double" -> Double.valueOf(new BigDecimal(word).toString());
                case "float", "Float" -> Float.valueOf(new BigDecimal(word).toString());
                case "BigInteger" -> new BigInteger(word);
                case "BigDecimal" -> new BigDecimal(word);
                default -> raw.isAssignableFrom(Integer.class) ? narrowest(new BigDecimal(word)) : null;
            };
        } catch (NumberFormatException e) {
            return null;
        }
    }

    private static Object narrowest(BigDecimal number) {
        if (number.scale() != 0 || number.toBigInteger().bitLength() >= Long.SIZE) {
            return number.doubleValue();
        }
        return number.toBigInteger().bitLength() < Integer.SIZE
                ? (Object) number.intValue()
                : (Object) number.longValue();
    }

    /** Tells whether anything is inside. */
    private boolean opens(char bracket, String closing) {
        at += peek() == bracket ? 1 : 0;
        return !takes(closing);
    }

    private boolean goesOn(String closing) {
        if (takes(closing)) {
            return false;
        } else if (!takes(",")) {
            throw new Misfit(" is no JSON: a comma is missing before " + shown());
        }
        return true;
    }

    private String key() {
        String key = peek() == '"' ? string() : null;
        if (key == null || !takes(":")) {
            throw new Misfit(" is no JSON: a key in quotes and a colon are missing before " + shown());
        }
        return key;
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        try {
            for (at++; text.charAt(at) != '"'; at++) {
                if (text.charAt(at) != '\\') {
                    string.append(text.charAt(at));
                } else if (text.charAt(++at) == 'u') {
                    string.append((char) Integer.parseInt(text, at + 1, at + 5, 16));
                    at += 4;
                } else {
                    string.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at))));
                }
            }
        } catch (IndexOutOfBoundsException | NumberFormatException e) {
            throw new Misfit("it is no JSON: a string is not closed, or has a backslash that means nothing");
        }
        at++;
        return string.toString();
    }

    private String word() {
        peek();
        int start = at;
        while (at < text.length()
                && (Character.isJavaIdentifierPart(text.charAt(at)) || "+-.".indexOf(text.charAt(at)) >= 0)) {
            at++;
        }
        return text.substring(start, at);
    }

    private boolean takes(String expected) {
        boolean isThere = peek() != 0 && text.startsWith(expected, at);
        at += isThere ? expected.length() : 0;
        return isThere;
    }

    /** Skips white space, also that of a web page, and returns 0 at the end. */
    private char peek() {
        while (at < text.length() && (text.charAt(at) <= ' ' || Character.isSpaceChar(text.charAt(at)))) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : 0;
    }
}
