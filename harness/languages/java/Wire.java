package judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.StringTokenizer;

/** Values to and from the words of the wire. */
final class Wire {
    private static final int MAX_DEPTH = 64;
    private static final HexFormat HEX = HexFormat.of();

    private Wire() {}

    /** The next value, as a Long, a Double, a Boolean, a String or a List of values. */
    static Object decode(StringTokenizer words) {
        String word = words.nextToken();
        String body = word.substring(1);
        return switch (word.charAt(0)) {
            case 'a' -> decodeList(words, Integer.parseInt(body));
            case 's' -> new String(HEX.parseHex(body), UTF_8);
            case 'b' -> body.equals("1");
            case 'd' -> Double.valueOf(body);
            default -> Long.valueOf(body);
        };
    }

    static List<Object> decodeList(StringTokenizer words, int length) {
        var items = new ArrayList<Object>(length);
        while (items.size() < length) {
            items.add(decode(words));
        }
        return items;
    }

    /** The words for any value, each after a space. */
    static String encode(Object value) {
        var words = new StringBuilder();
        append(words, value, 0);
        return words.toString();
    }

    private static void append(StringBuilder words, Object value, int depth) {
        if (value == null) {
            words.append(" n");
        } else if (value instanceof CharSequence || value instanceof Character) {
            words.append(" s").append(hex(value.toString()));
        } else if (value instanceof Boolean flag) {
            words.append(flag ? " b1" : " b0");
        } else if (value instanceof Double || value instanceof Float) {
            words.append(" d").append(value);
        } else if (value instanceof Number && !(value instanceof BigDecimal)) {
            words.append(" i").append(value);
        } else if (value instanceof Collection<?> items && depth < MAX_DEPTH) {
            append(words, items.toArray(), depth);
        } else if (value.getClass().isArray() && depth < MAX_DEPTH) {
            int length = Array.getLength(value);
            words.append(" a").append(length);
            for (int i = 0; i < length; i++) {
                append(words, Array.get(value, i), depth + 1);
            }
        } else {
            words.append(" o").append(hex("a " + value.getClass().getTypeName()));
        }
    }

    private static String hex(String text) {
        return HEX.formatHex(text.getBytes(UTF_8));
    }
}
