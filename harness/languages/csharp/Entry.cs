namespace Judge;

/// <summary>
/// Top-level statements compile only into a program, and a program needs an entry point. This one
/// stands in when the solution has no such statements. Neither is run.
/// </summary>
static class Entry
{
    static void Main() { }
}
