using System.Reflection;

namespace Judge;

/// <summary>One call of a solution, made ready so that only Run has to be timed.</summary>
sealed class Call(MethodInfo method, object? receiver, object?[] arguments)
{
    /// <summary>The values as the method's arguments, or null if they do not fit.</summary>
    public static object?[]? Arguments(MethodBase method, object[] values)
    {
        ParameterInfo[] parameters = method.GetParameters();
        if (values.Length > parameters.Length)
        {
            return null;
        }
        try
        {
            return Array.ConvertAll(parameters, parameter => Argument(parameter, values));
        }
        catch (Exception misfit) when (misfit is InvalidCastException or OverflowException)
        {
            return null;
        }
    }

    public object? Run() => method.Invoke(receiver, arguments);

    static object? Argument(ParameterInfo parameter, object[] values) =>
        parameter.Position < values.Length
            ? Fit(values[parameter.Position], parameter.ParameterType)
        : parameter.HasDefaultValue ? parameter.DefaultValue
        : throw new InvalidCastException();

    static object Fit(object value, Type type) =>
        (value, Type.GetTypeCode(type)) switch
        {
            (object[] items, _) when type.IsSZArray => ToArray(items, type.GetElementType()!),
            (object[] items, _) when type.GenericTypeArguments is [var item] =>
                Checked(ToList(items, item), type),
            (long, >= TypeCode.SByte and <= TypeCode.Decimal) => Convert.ChangeType(value, type),
            (string { Length: 1 } text, TypeCode.Char) => text[0],
            _ => Checked(value, type),
        };

    static Array ToArray(object[] items, Type itemType)
    {
        var array = Array.CreateInstance(itemType, items.Length);
        for (int i = 0; i < items.Length; i++)
        {
            array.SetValue(Fit(items[i], itemType), i);
        }
        return array;
    }

    static object ToList(object[] items, Type itemType) =>
        Activator.CreateInstance(
            typeof(List<>).MakeGenericType(itemType),
            [(object)ToArray(items, itemType)]
        )!;

    static object Checked(object value, Type type) =>
        type.IsInstanceOfType(value) ? value : throw new InvalidCastException();
}
