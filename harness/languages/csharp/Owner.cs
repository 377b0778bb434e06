using System.Reflection;
using static System.Reflection.BindingFlags;

namespace Judge;

/// <summary>A type that has the method, with its overloads, the likeliest first.</summary>
sealed class Owner(Type type, MethodInfo[] overloads)
{
    /// <summary>Empty for a free function, whose class was made for it.</summary>
    public string Name => type.Name == "TopLevel_" || overloads[0].Name[0] == '<' ? "" : type.Name;

    /// <summary>The owners in an assembly, with any Solution first.</summary>
    public static List<Owner> FindAll(Assembly assembly, string name)
    {
        var owners = new List<Owner>();
        foreach (Type type in assembly.GetTypes())
        {
            MethodInfo[] overloads =
            [
                .. type.GetMethods(Public | NonPublic | Instance | Static)
                    .Where(method => IsNamed(method, name) && (method.IsStatic || !type.IsAbstract))
                    .OrderBy(method => method.GetParameters().Length)
                    .ThenBy(method => method.IsPublic ? 0 : 1),
            ];
            if (overloads.Length > 0)
            {
                owners.Insert(type.Name == "Solution" ? 0 : owners.Count, new(type, overloads));
            }
        }
        return owners;
    }

    /// <summary>A call of the first overload that takes the values, on a fresh object.</summary>
    public Call Prepare(object[] values)
    {
        foreach (MethodInfo method in overloads)
        {
            if (Call.Arguments(method, values) is { } arguments)
            {
                return new Call(method, method.IsStatic ? null : Create(), arguments);
            }
        }
        throw new MissingMethodException("no overload takes these arguments");
    }

    static bool IsNamed(MethodInfo method, string name) =>
        method.Name == name
        || method.Name.StartsWith($"<<Main>$>g__{name}|", StringComparison.Ordinal);

    object? Create()
    {
        foreach (ConstructorInfo constructor in type.GetConstructors(Public | NonPublic | Instance))
        {
            if (Call.Arguments(constructor, []) is { } arguments)
            {
                return constructor.Invoke(arguments);
            }
        }
        return type.IsValueType
            ? Activator.CreateInstance(type)
            : throw new MissingMethodException($"{Name} needs a constructor without parameters");
    }
}
