using static System.Globalization.CultureInfo;

namespace Judge;

/// <summary>Values to and from the words of the wire.</summary>
static class Wire
{
    const int MaxDepth = 64;

    /// <summary>The next value: a long, a double, a bool, a string or an array of values.</summary>
    public static object Decode(Queue<string> words)
    {
        string word = words.Dequeue();
        string body = word[1..];
        return word[0] switch
        {
            'a' => DecodeList(words, int.Parse(body, InvariantCulture)),
            's' => Encoding.UTF8.GetString(Convert.FromHexString(body)),
            'b' => body == "1",
            'd' => double.Parse(body, InvariantCulture),
            _ => long.Parse(body, InvariantCulture),
        };
    }

    public static object[] DecodeList(Queue<string> words, int length)
    {
        var items = new object[length];
        for (int i = 0; i < length; i++)
        {
            items[i] = Decode(words);
        }
        return items;
    }

    /// <summary>The words for any value, each after a space.</summary>
    public static string Encode(object? value) => Append(new(), value, 0).ToString();

    static StringBuilder Append(StringBuilder words, object? value, int depth) =>
        value switch
        {
            null => words.Append(" n"),
            string or char or StringBuilder => words.Append(" s").Append(Hex(value.ToString()!)),
            bool flag => words.Append(flag ? " b1" : " b0"),
            double or float or decimal => words.Append(InvariantCulture, $" d{value}"),
            int or long or short or sbyte or uint or ulong or ushort or byte or BigInteger =>
                words.Append(InvariantCulture, $" i{value}"),
            IEnumerable items when depth < MaxDepth => AppendList(words, [.. items], depth),
            _ => words.Append(" o").Append(Hex($"a {value.GetType().Name}")),
        };

    static StringBuilder AppendList(StringBuilder words, List<object?> items, int depth)
    {
        words.Append(" a").Append(items.Count);
        items.ForEach(item => Append(words, item, depth + 1));
        return words;
    }

    static string Hex(string text) =>
        Convert.ToHexString(Encoding.UTF8.GetBytes(text)).ToLowerInvariant();
}
