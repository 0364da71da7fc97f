package io.gridjudge.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/**
 * A way of searching. All strategies give the same results, and differ in what they cost. An implementation has a
 * public constructor without arguments, and is registered as a {@link ServiceLoader} provider.
 */
public interface Strategy {
    /** Builds whatever index this strategy needs, which may be none. */
    Solver prepare(Lexicon lexicon, Rules rules);

    /** Returns the registered strategies. */
    static List<Strategy> all() {
        return ServiceLoader.load(Strategy.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    /**
     * Finds a strategy by its simple or full class name, such as {@code Frontier}.
     *
     * @throws IllegalArgumentException if there is none; the message lists those there are
     */
    static Strategy named(String name) {
        try {
            // Loading the class directly spares a short run the start-up time of ServiceLoader.
            String className = name.indexOf('.') < 0 ? "io.gridjudge.solver.strategy." + name : name;
            return Class.forName(className)
                    .asSubclass(Strategy.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | ClassCastException | NoClassDefFoundError notLoadable) {
            List<String> known = new ArrayList<>();
            for (Strategy strategy : all()) {
                Class<?> type = strategy.getClass();
                if (type.getSimpleName().equalsIgnoreCase(name)
                        || type.getName().equals(name)) {
                    return strategy;
                }
                known.add(type.getSimpleName());
            }
            throw new IllegalArgumentException(
                    "no strategy is named \"" + name + "\"; choose one of " + String.join(", ", known), notLoadable);
        }
    }
}
