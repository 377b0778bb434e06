// Serves the judge's requests. See docs/adding-a-language.md for the protocol.
// Arguments: the solution's assembly, the method's name, its parameter count, the limit in MB.

using System.Diagnostics;
using System.Reflection;
using Judge;
using Microsoft.Win32.SafeHandles;

const int StackBytes = 32 << 20;
int arity = int.Parse(args[2]);

// The collector must know the limit, or it would let garbage grow past it.
AppContext.SetData("GCHeapHardLimit", ulong.Parse(args[3]) << 20);
GC.RefreshMemoryLimit();
new Thread(() => Environment.Exit(Serve()), StackBytes).Start();

int Serve()
{
    using var requests = new StreamReader(Open(3, FileAccess.Read));
    using var replies = new StreamWriter(Open(4, FileAccess.Write)) { AutoFlush = true };
    try
    {
        List<Owner> owners = Owner.FindAll(Assembly.LoadFrom(args[0]), args[1]);
        replies.WriteLine("ready" + Wire.Encode(owners.ConvertAll(owner => owner.Name)));
        while (requests.ReadLine() is { } request)
        {
            replies.WriteLine(Answer(new Queue<string>(request.Split(' ')), owners[0]));
        }
        return 0;
    }
    catch (Exception thrown)
    {
        Console.Error.WriteLine(thrown.GetBaseException());
        return 1;
    }
}

string Answer(Queue<string> words, Owner owner)
{
    var calls = new List<Call>();
    for (long left = (long)Wire.Decode(words); left > 0; left--)
    {
        calls.Add(owner.Prepare(Wire.DecodeList(words, arity)));
    }
    object? value = null;
    long start = Stopwatch.GetTimestamp();
    foreach (Call call in calls)
    {
        value = call.Run();
    }
    long elapsed = (long)Stopwatch.GetElapsedTime(start).TotalNanoseconds;
    return $"answer {elapsed}{Wire.Encode(value)}";
}

static FileStream Open(int descriptor, FileAccess access) =>
    new(new SafeFileHandle(descriptor, ownsHandle: false), access);
