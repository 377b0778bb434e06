package javafx.util;

import java.util.AbstractMap;

/** LeetCode supplies JavaFX's Pair, which a JDK does not have. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }
}
