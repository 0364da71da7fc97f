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
    private final JsonCursor json;

    ValueReader(String text) {
        json = new JsonCursor(text);
    }

    /** Values go by their order, unless each has the name of a parameter. Sites and solutions may differ in their names. */
    @Nullable
    Object[] arguments(Parameter[] parameters) throws ReflectiveOperationException {
        List<String> names = new ArrayList<>();
        for (Parameter parameter : parameters) {
            names.add(parameter.isNamePresent() ? parameter.getName() : "" + (names.size() + 1));
        }
        json.takes("Input:");
        List<String> given = new ArrayList<>();
        List<Integer> starts = new ArrayList<>();
        for (; json.peek() != 0; json.takes(",")) {
            given.add(json.name());
            starts.add(json.offset());
            json.skipValue();
        }
        if (given.size() != parameters.length) {
            throw new Misfit("it has " + given.size() + " values, for the parameters " + String.join(", ", names));
        }
        @Nullable Object[] arguments = new Object[parameters.length];
        for (int i = 0; i < arguments.length; i++) {
            json.moveTo(starts.get(given.containsAll(names) ? given.indexOf(names.get(i)) : i));
            String name = parameters[i].isNamePresent() || given.get(i).isEmpty() ? names.get(i) : given.get(i);
            arguments[i] = read(parameters[i].getParameterizedType(), "parameter ", name, "");
        }
        return arguments;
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
        char next = json.peek();
        if (!raw.isPrimitive() && json.takes("null")) {
            return null;
        } else if (next == '[') {
            return sequence(type, raw);
        } else if (next == '{'
                && (raw.isRecord()
                        || raw.isAssignableFrom(LinkedHashMap.class)
                        || raw.isAssignableFrom(TreeMap.class))) {
            return raw.isRecord() ? record(raw) : map(type, raw);
        }
        int start = json.offset();
        Object value = next == '"' ? fromText(json.string(), raw) : fromWord(json.word(), raw);
        if (value == null) {
            json.moveTo(start);
            throw misfit(raw);
        }
        return value;
    }

    private Misfit misfit(Class<?> raw) {
        return new Misfit(" is " + json.shown() + ", which is no " + raw.getSimpleName());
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
        for (boolean more = json.opens('[', "]"); more; more = json.goesOn("]")) {
            boolean isGap = nodes != null && nodes.isTree() && json.takes("null");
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
        for (boolean more = json.opens('[', "]"); more; more = json.goesOn("]")) {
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
        for (boolean more = json.opens('{', "}"); more; more = json.goesOn("}")) {
            String name = json.key();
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
        for (boolean more = json.opens('{', "}"); more; more = json.goesOn("}")) {
            String name = json.key();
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
}
