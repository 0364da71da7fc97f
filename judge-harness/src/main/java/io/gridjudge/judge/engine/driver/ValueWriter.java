package io.gridjudge.judge.engine.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes a method's result as JSON. */
final class ValueWriter {
    private final StringBuilder json = new StringBuilder();

    private ValueWriter() {}

    /** A list or a tree without nodes is null in Java, and empty in JSON. */
    static String toJson(@Nullable Object value, Type declared) throws ReflectiveOperationException {
        ValueWriter writer = new ValueWriter();
        writer.write(value, declared);
        return writer.json.toString();
    }

    private void write(@Nullable Object value, Type declared) throws ReflectiveOperationException {
        if (value == null) {
            json.append(isNode(declared) ? "[]" : "null");
        } else if (value instanceof Boolean || (value instanceof Number number && !isNoNumber(number))) {
            json.append(value);
        } else if (value instanceof CharSequence
                || value instanceof Character
                || value instanceof Number
                || value instanceof Enum<?>) {
            writeText(value.toString());
        } else if (value instanceof Optional<?> optional) {
            write(optional.orElse(null), Object.class);
        } else if (value.getClass().isArray()) {
            writeArray(value, value.getClass().getComponentType());
        } else if (Nodes.are(value.getClass())) {
            writeArray(new Nodes(value.getClass()).valuesFrom(value).toArray(), Object.class);
        } else if (value instanceof Collection<?> items) {
            writeArray(items.toArray(), itemTypeOf(declared));
        } else {
            writeObject(value instanceof Map<?, ?> map ? map : componentsOf(value));
        }
    }

    private static boolean isNode(Type declared) {
        return declared instanceof Class<?> type && Nodes.are(type);
    }

    private static Type itemTypeOf(Type collection) {
        return collection instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : Object.class;
    }

    private static boolean isNoNumber(Number number) {
        return (number instanceof Double || number instanceof Float) && !Double.isFinite(number.doubleValue());
    }

    private void writeArray(Object array, Type itemType) throws ReflectiveOperationException {
        json.append('[');
        for (int i = 0; i < Array.getLength(array); i++) {
            json.append(i == 0 ? "" : ",");
            write(Array.get(array, i), itemType);
        }
        json.append(']');
    }

    private static Map<String, @Nullable Object> componentsOf(Object record) throws ReflectiveOperationException {
        if (!record.getClass().isRecord()) {
            throw new IllegalStateException("a " + record.getClass().getName()
                    + " cannot be written as JSON; return a record, a list or a map");
        }
        Map<String, @Nullable Object> components = new LinkedHashMap<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            components.put(component.getName(), accessor.invoke(record));
        }
        return components;
    }

    private void writeObject(Map<?, ?> entries) throws ReflectiveOperationException {
        String separator = "";
        json.append('{');
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            json.append(separator);
            writeText(String.valueOf(entry.getKey()));
            json.append(':');
            write(entry.getValue(), Object.class);
            separator = ",";
        }
        json.append('}');
    }

    private void writeText(String text) {
        json.append('"');
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter < ' ' || Character.isSurrogate(letter)) {
                json.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
            } else {
                json.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
        }
        json.append('"');
    }
}
