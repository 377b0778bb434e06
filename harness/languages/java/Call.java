package judge;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** One call of a solution, made ready so that only {@link #run} has to be timed. */
record Call(Method method, Object receiver, Object[] arguments) {
    /** Throws IllegalArgumentException or NoSuchMethodException if the values do not fit. */
    static Call of(Method method, Object receiver, List<Object> values)
            throws NoSuchMethodException {
        Type[] types = method.getGenericParameterTypes();
        var arguments = new ArrayList<Object>();
        for (int i = 0; i < types.length; i++) {
            boolean isGiven = i < values.size();
            arguments.add(isGiven ? convert(values.get(i), types[i]) : zero(erase(types[i])));
        }
        if (types.length != values.size()) {
            method = withDefaults(method, receiver, arguments, values.size());
        }
        method.setAccessible(true);
        return new Call(method, receiver, arguments.toArray());
    }

    Object run() throws ReflectiveOperationException {
        return method.invoke(receiver, arguments);
    }

    /** What a field of this type holds at first. */
    static Object zero(Class<?> type) {
        return Array.get(Array.newInstance(type, 1), 0);
    }

    /**
     * Kotlin's default values live in a static twin of the method. Returns it, and adds what it
     * takes besides: the receiver first, then a mask of the omitted parameters and a null.
     */
    private static Method withDefaults(
            Method method, Object receiver, List<Object> arguments, int given)
            throws NoSuchMethodException {
        var types = new ArrayList<Class<?>>(List.of(method.getParameterTypes()));
        if (given > types.size()) {
            throw new NoSuchMethodException();
        }
        if (!Modifier.isStatic(method.getModifiers())) {
            types.add(0, method.getDeclaringClass());
            arguments.add(0, receiver);
        }
        types.addAll(List.of(int.class, Object.class));
        arguments.add(-1 << given);
        arguments.add(null);
        return method.getDeclaringClass()
                .getDeclaredMethod(method.getName() + "$default", types.toArray(new Class<?>[0]));
    }

    private static Object convert(Object value, Type type) {
        Class<?> raw = erase(type);
        if (value instanceof List<?> items) {
            return raw.isArray() ? toArray(items, itemOf(type)) : toList(items, type);
        }
        Object converted =
                switch (raw.getSimpleName()) {
                    case "int", "Integer" ->
                            value instanceof Long n && n == n.intValue() ? n.intValue() : value;
                    case "double", "Double" -> value instanceof Long n ? n.doubleValue() : value;
                    case "char", "Character" ->
                            value instanceof String s && s.length() == 1 ? s.charAt(0) : value;
                    default -> value;
                };
        return checked(converted, raw.isPrimitive() ? zero(raw).getClass() : raw);
    }

    private static Object toArray(List<?> items, Type itemType) {
        Object array = Array.newInstance(erase(itemType), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, convert(items.get(i), itemType));
        }
        return array;
    }

    private static Object toList(List<?> items, Type type) {
        boolean takesArrayList = erase(type).isAssignableFrom(ArrayList.class);
        List<Object> list = takesArrayList ? new ArrayList<>() : new LinkedList<>();
        for (Object item : items) {
            list.add(convert(item, itemOf(type)));
        }
        return checked(list, erase(type));
    }

    private static Object checked(Object value, Class<?> type) {
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException();
        }
        return value;
    }

    private static Type itemOf(Type type) {
        if (type instanceof WildcardType wildcard) {
            return itemOf(wildcard.getUpperBounds()[0]);
        } else if (type instanceof ParameterizedType generic) {
            return generic.getActualTypeArguments()[0];
        } else if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        }
        return erase(type).isArray() ? erase(type).componentType() : Object.class;
    }

    private static Class<?> erase(Type type) {
        if (type instanceof WildcardType wildcard) {
            return erase(wildcard.getUpperBounds()[0]);
        } else if (type instanceof ParameterizedType generic) {
            return erase(generic.getRawType());
        } else if (type instanceof GenericArrayType array) {
            return erase(array.getGenericComponentType()).arrayType();
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }
}
