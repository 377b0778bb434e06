package judge;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;

/** A class of the solution that has the method, with its overloads, the likeliest first. */
record Owner(Class<?> type, List<Method> overloads) {
    /** The classes that a compiler or language.json puts around free functions. */
    private static final List<String> WRAPPERS = List.of("SolutionKt", "TopLevel$");

    /** The owners among the class files in a folder, with any Solution first. */
    static List<Owner> findAll(Path folder, String method)
            throws IOException, ClassNotFoundException {
        var byHome = new LinkedHashMap<Class<?>, Owner>();
        for (Class<?> type : classesIn(folder)) {
            var owner = new Owner(type, overloadsOf(type, method));
            if (!owner.overloads.isEmpty() && !type.isAnonymousClass()) {
                byHome.putIfAbsent(owner.home(), owner);
            }
        }
        var owners = new ArrayList<>(byHome.values());
        owners.sort(Comparator.comparing(owner -> !owner.name().equals("Solution")));
        return owners;
    }

    /** Empty for a free function. */
    String name() {
        String name = home().getSimpleName();
        return WRAPPERS.contains(name) ? "" : name;
    }

    /** A call of the first overload that takes the values, on a fresh object. */
    Call prepare(List<Object> values) throws ReflectiveOperationException {
        for (Method method : overloads) {
            Object receiver = Modifier.isStatic(method.getModifiers()) ? null : create(type);
            try {
                return Call.of(method, receiver, values);
            } catch (IllegalArgumentException | NoSuchMethodException misfit) {
                continue;
            }
        }
        throw new NoSuchMethodException("no overload takes these arguments");
    }

    /** To its author, a Kotlin companion object is a part of the class around it. */
    private Class<?> home() {
        return type.getName().endsWith("$Companion") ? type.getEnclosingClass() : type;
    }

    private static List<Class<?>> classesIn(Path folder)
            throws IOException, ClassNotFoundException {
        var classes = new ArrayList<Class<?>>();
        try (var files = Files.walk(folder)) {
            for (Path file : files.sorted().toList()) {
                String path = folder.relativize(file).toString();
                if (path.endsWith(".class")) {
                    String name = path.substring(0, path.lastIndexOf('.')).replace('/', '.');
                    classes.add(Class.forName(name, false, Owner.class.getClassLoader()));
                }
            }
        }
        return classes;
    }

    private static List<Method> overloadsOf(Class<?> type, String name) {
        // Kotlin adds the module's name to that of an `internal` function.
        var spellings = List.of(name, name + "$main");
        boolean isAbstract = Modifier.isAbstract(type.getModifiers());
        var overloads = new ArrayList<Method>();
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            for (Method method : level.getDeclaredMethods()) {
                boolean canCall =
                        Modifier.isStatic(method.getModifiers()) ? level == type : !isAbstract;
                if (canCall && spellings.contains(method.getName())) {
                    overloads.add(method);
                }
            }
        }
        overloads.sort(
                Comparator.comparingInt(Method::getParameterCount)
                        .thenComparing(method -> !Modifier.isPublic(method.getModifiers())));
        return overloads;
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        List<Object> outer = isInner ? List.of(create(type.getEnclosingClass())) : List.of();
        Constructor<?>[] constructors = type.getDeclaredConstructors();
        Arrays.sort(constructors, Comparator.comparingInt(Constructor::getParameterCount));
        for (Constructor<?> constructor : constructors) {
            Class<?>[] types = constructor.getParameterTypes();
            var arguments = new ArrayList<>(outer);
            if (hasDefaults(types)) {
                while (arguments.size() < types.length) {
                    arguments.add(Call.zero(types[arguments.size()]));
                }
                arguments.set(types.length - 2, -1);
            }
            if (arguments.size() == types.length) {
                constructor.setAccessible(true);
                return constructor.newInstance(arguments.toArray());
            }
        }
        throw new InstantiationException(
                type.getSimpleName() + " needs a constructor without parameters");
    }

    /** Kotlin's twin of a constructor ends in a mask of the omitted parameters and a marker. */
    private static boolean hasDefaults(Class<?>[] types) {
        return types.length > 2
                && types[types.length - 2] == int.class
                && types[types.length - 1].getSimpleName().equals("DefaultConstructorMarker");
    }
}
